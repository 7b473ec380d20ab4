# Every kind of layer twice, the second time upside down.
deck: {size: 64x44mm}
layers:
  - grid:
      - {rect: , fill: "#e70", for: {a: [0, 180]}, rotate: $a}
      - {ellipse: , fill: "#17d", for: {a: [0, 180]}, rotate: $a}
      - {path: M1 1 H7 L1 7 Z, fill: "#2a6", for: {a: [0, 180]}, rotate: $a}
      - {text: Fg, size: 6, font: Lato Bold, for: {a: [0, 180]}, rotate: $a}
      - {image: art/flag.svg, for: {a: [0, 180]}, rotate: $a}
      - {group: [{image: art/flag.svg}], for: {a: [0, 180]}, rotate: $a}
      - {row: &pair [{rect: , fill: "#e70"}, {ellipse: , fill: "#17d"}], for: {a: [0, 180]}, rotate: $a}
      - {column: *pair, for: {a: [0, 180]}, rotate: $a}
      - {grid: *pair, for: {a: [0, 180]}, rotate: $a}
      - {scatter: *pair, item: 3, seed: 1, for: {a: [0, 180]}, rotate: $a}
      - {use: art/flag.yaml, for: {a: [0, 180]}, rotate: $a}
    item: 8
    per_line: 6
    gap: 2
