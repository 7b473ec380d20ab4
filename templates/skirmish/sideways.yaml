# A spell, laid out 88.9 mm wide and 63.5 mm high.
layers:
  - box: [3.5, 3.5, 81.9, 56.8]
    stack:
      - {name: Heading, use: title.yaml, height: 8}
      - direction: right
        grow: 1
        stack:
          - {name: Picture, group: [{use: crest.yaml}, {name: Type, use: ribbon.yaml, padding: 1.8}], width: 30}
          - {name: Text box, use: panel.yaml, grow: 1, with: {inset: 2.2}}
      - {name: Footer, use: footer.yaml, height: 5}
