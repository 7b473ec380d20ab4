# Every kind of layer cut to a circle.
deck: {size: 44x34mm}
layers:
  - grid:
      - {rect: , fill: "#e70", clip: ellipse}
      - {ellipse: , fill: "#17d", clip: ellipse}
      - {path: M1 1 H7 L1 7 Z, fill: "#2a6", clip: ellipse}
      - {text: Fg, size: 6, font: Lato Bold, clip: ellipse}
      - {image: art/flag.svg, clip: ellipse}
      - {group: [{image: art/flag.svg}], clip: ellipse}
      - {row: &pair [{rect: , fill: "#e70"}, {ellipse: , fill: "#17d"}], clip: ellipse}
      - {column: *pair, clip: ellipse}
      - {grid: *pair, clip: ellipse}
      - {scatter: *pair, item: 3, seed: 1, clip: ellipse}
      - {use: art/flag.yaml, clip: ellipse}
    item: 8
    per_line: 4
    gap: 2
