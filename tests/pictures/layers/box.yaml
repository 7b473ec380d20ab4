# Every kind of layer in a box that is 2 mm lower, and 1 mm narrower on the left.
deck: {size: 44x34mm}
layers:
  - grid:
      - {rect: , fill: "#e70", box: [1, 2, 7, 100%]}
      - {ellipse: , fill: "#17d", box: [1, 2, 7, 100%]}
      - {path: M1 1 H7 L1 7 Z, fill: "#2a6", box: [1, 2, 7, 100%]}
      - {text: Fg, size: 6, font: Lato Bold, box: [1, 2, 7, 100%]}
      - {image: art/flag.svg, box: [1, 2, 7, 100%]}
      - {group: [{image: art/flag.svg}], box: [1, 2, 7, 100%]}
      - {row: &pair [{rect: , fill: "#e70"}, {ellipse: , fill: "#17d"}], box: [1, 2, 7, 100%]}
      - {column: *pair, box: [1, 2, 7, 100%]}
      - {grid: *pair, box: [1, 2, 7, 100%]}
      - {scatter: *pair, item: 3, seed: 1, box: [1, 2, 7, 100%]}
      - {use: art/flag.yaml, box: [1, 2, 7, 100%]}
    item: 8
    per_line: 4
    gap: 2
