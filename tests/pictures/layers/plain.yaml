# Every kind of layer as it is, to hold against the other pictures in this folder.
deck: {size: 44x34mm}
layers:
  - grid:
      - {rect: , fill: "#e70", flip: none}
      - {ellipse: , fill: "#17d", flip: none}
      - {path: M1 1 H7 L1 7 Z, fill: "#2a6", flip: none}
      - {text: Fg, size: 6, font: Lato Bold, flip: none}
      - {image: art/flag.svg, flip: none}
      - {group: [{image: art/flag.svg}], flip: none}
      - {row: &pair [{rect: , fill: "#e70"}, {ellipse: , fill: "#17d"}], flip: none}
      - {column: *pair, flip: none}
      - {grid: *pair, flip: none}
      - {scatter: *pair, item: 3, seed: 1, flip: none}
      - {use: art/flag.yaml, flip: none}
    item: 8
    per_line: 4
    gap: 2
