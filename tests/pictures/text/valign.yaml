# Words at the top, the middle (by both its names) and the bottom.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - {text: top, box: [3, 3, 11, 18], valign: top, size: 8pt}
  - {text: middle, box: [8, 3, 11, 18], valign: middle, size: 8pt}
  - {text: center, box: [18, 3, 11, 18], valign: center, size: 8pt}
  - {text: bottom, box: [27, 3, 11, 18], valign: bottom, size: 8pt}
