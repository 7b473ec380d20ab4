# An orange rectangle placed by its value, and a blue one by `box`.
layers:
  - {rect: [3, 3, 15, 18], fill: "#e70"}
  - {rect: , box: [22, 8, 15, 8], fill: "#17d"}
