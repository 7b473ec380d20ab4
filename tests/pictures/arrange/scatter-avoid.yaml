# The discs keep out of the blue box.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - {rect: [15, 3, 10, 18], fill: "#17d"}
  - scatter:
      - {ellipse: , fill: "#e70", for: {n: 1..14}}
    box: [3, 3, 34, 18]
    item: 3
    avoid: [12, 0, 10, 18]
