# The same pair of shapes, measured from two groups of different sizes.
layers:
  - box: [2, 3, 20, 18]
    group:
      - {rect: , fill: "#fd8"}
      - {ellipse: [50%, 2, 40%, 40%], fill: "#17d"}
  - box: [26, 11, 12, 10]
    group:
      - {rect: , fill: "#fd8"}
      - {ellipse: [50%, 2, 40%, 40%], fill: "#17d"}
