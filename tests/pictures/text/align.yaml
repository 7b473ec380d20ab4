# Lines at the left, the centre and the right.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - {text: left, box: [3, 3, 34, 6], align: left, size: 11pt}
  - {text: center, box: [3, 9, 34, 6], align: center, size: 11pt}
  - {text: right, box: [3, 15, 34, 6], align: right, size: 11pt}
