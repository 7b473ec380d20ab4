# A spell, laid out 88.9 mm wide and 63.5 mm high.
layers:
  - box: [3.5, 3.5, 81.9, 56.8]
    stack:
      - {use: title.yaml, height: 8}
      - direction: right
        grow: 1
        stack:
          - {group: [{use: crest.yaml}, {use: ribbon.yaml, padding: 1.8}], width: 30}
          - {use: panel.yaml, grow: 1, with: {inset: 2.2}}
      - {use: footer.yaml, height: 5}
