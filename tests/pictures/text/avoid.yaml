# Lines pass to the right of one box, and to the left of another.
layers:
  - {rect: [3, 3, 8, 7], fill: "#e70"}
  - {rect: [29, 15, 8, 6], fill: "#17d"}
  - {text: "Draw two cards, then pass one of them to the player on your left.", box: [3, 3, 34, 20], avoid: [[0, 0, 9, 7], [25, 12, 9, 6]]}
