# Every line but the last reaches both sides.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - {text: "Draw two cards, then pass one of them to the player on your left.", box: [3, 3, 34, 18], align: justify}
