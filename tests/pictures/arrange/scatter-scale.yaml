# Discs from half their size to twice it.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - scatter:
      - {ellipse: , fill: "#e70", for: {n: 1..8}}
    box: [3, 3, 34, 18]
    item: 3
    item_scale: [0.5, 2]
