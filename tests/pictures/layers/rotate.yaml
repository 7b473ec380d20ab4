# Every kind of layer turned 20 degrees clockwise.
deck: {size: 44x34mm}
layers:
  - grid:
      - {rect: , fill: "#e70", rotate: 20}
      - {ellipse: , fill: "#17d", rotate: 20}
      - {path: M1 1 H7 L1 7 Z, fill: "#2a6", rotate: 20}
      - {text: Fg, size: 6, font: Lato Bold, rotate: 20}
      - {image: art/flag.svg, rotate: 20}
      - {group: [{image: art/flag.svg}], rotate: 20}
      - {row: &pair [{rect: , fill: "#e70"}, {ellipse: , fill: "#17d"}], rotate: 20}
      - {column: *pair, rotate: 20}
      - {grid: *pair, rotate: 20}
      - {scatter: *pair, item: 3, seed: 1, rotate: 20}
      - {use: art/flag.yaml, rotate: 20}
    item: 8
    per_line: 4
    gap: 2
