# Every kind of layer once, though its loop has two turns.
deck: {size: 44x34mm}
layers:
  - grid:
      - {rect: , fill: "#e70", for: {n: 1..2}, when: "${n == 2}"}
      - {ellipse: , fill: "#17d", for: {n: 1..2}, when: "${n == 2}"}
      - {path: M1 1 H7 L1 7 Z, fill: "#2a6", for: {n: 1..2}, when: "${n == 2}"}
      - {text: Fg, size: 6, font: Lato Bold, for: {n: 1..2}, when: "${n == 2}"}
      - {image: art/flag.svg, for: {n: 1..2}, when: "${n == 2}"}
      - {group: [{image: art/flag.svg}], for: {n: 1..2}, when: "${n == 2}"}
      - {row: &pair [{rect: , fill: "#e70"}, {ellipse: , fill: "#17d"}], for: {n: 1..2}, when: "${n == 2}"}
      - {column: *pair, for: {n: 1..2}, when: "${n == 2}"}
      - {grid: *pair, for: {n: 1..2}, when: "${n == 2}"}
      - {scatter: *pair, item: 3, seed: 1, for: {n: 1..2}, when: "${n == 2}"}
      - {use: art/flag.yaml, for: {n: 1..2}, when: "${n == 2}"}
    item: 8
    per_line: 4
    gap: 2
