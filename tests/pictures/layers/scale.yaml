# Every kind of layer at 60% of its size.
deck: {size: 44x34mm}
layers:
  - grid:
      - {rect: , fill: "#e70", scale: 60%}
      - {ellipse: , fill: "#17d", scale: 60%}
      - {path: M1 1 H7 L1 7 Z, fill: "#2a6", scale: 60%}
      - {text: Fg, size: 6, font: Lato Bold, scale: 60%}
      - {image: art/flag.svg, scale: 60%}
      - {group: [{image: art/flag.svg}], scale: 60%}
      - {row: &pair [{rect: , fill: "#e70"}, {ellipse: , fill: "#17d"}], scale: 60%}
      - {column: *pair, scale: 60%}
      - {grid: *pair, scale: 60%}
      - {scatter: *pair, item: 3, seed: 1, scale: 60%}
      - {use: art/flag.yaml, scale: 60%}
    item: 8
    per_line: 4
    gap: 2
