# A picture, a text that grows and a number, side by side and centred on one line.
layers:
  - stack:
      - {image: art/flag.svg, width: 7}
      - {text: Draw two cards, grow: 1, background: [{rect: , fill: "#fd8"}]}
      - {text: 3, size: 18pt, bold: true}
    box: [3, 3, 34, 18]
    direction: right
    valign: middle
    gap: 1.5
