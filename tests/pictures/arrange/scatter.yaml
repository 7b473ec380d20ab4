# Twelve discs in their box, none overlapping.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - scatter:
      - {ellipse: , fill: "#e70", for: {n: 1..12}}
    box: [3, 3, 34, 18]
    item: 3
