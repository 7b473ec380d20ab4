# The same words shrunk onto one line by `wrap: false`, and wrapped below.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - {text: Pass one card to your left, box: [3, 3, 34, 6], size: 11pt, min_size: 6pt, wrap: false}
  - {text: Pass one card to your left, box: [3, 9, 34, 12], size: 11pt}
