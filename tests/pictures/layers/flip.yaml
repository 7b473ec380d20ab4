# Every kind of layer mirrored from left to right.
deck: {size: 44x34mm}
layers:
  - grid:
      - {rect: , fill: "#e70", flip: horizontal}
      - {ellipse: , fill: "#17d", flip: horizontal}
      - {path: M1 1 H7 L1 7 Z, fill: "#2a6", flip: horizontal}
      - {text: Fg, size: 6, font: Lato Bold, flip: horizontal}
      - {image: art/flag.svg, flip: horizontal}
      - {group: [{image: art/flag.svg}], flip: horizontal}
      - {row: &pair [{rect: , fill: "#e70"}, {ellipse: , fill: "#17d"}], flip: horizontal}
      - {column: *pair, flip: horizontal}
      - {grid: *pair, flip: horizontal}
      - {scatter: *pair, item: 3, seed: 1, flip: horizontal}
      - {use: art/flag.yaml, flip: horizontal}
    item: 8
    per_line: 4
    gap: 2
