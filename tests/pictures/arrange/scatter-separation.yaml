# The discs stay at least 3 mm apart.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - scatter:
      - {ellipse: , fill: "#e70", for: {n: 1..10}}
    box: [3, 3, 34, 18]
    item: 3
    separation: 3
