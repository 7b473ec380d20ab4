# Every kind of layer at half strength.
deck: {size: 44x34mm}
layers:
  - grid:
      - {rect: , fill: "#e70", opacity: 0.5}
      - {ellipse: , fill: "#17d", opacity: 0.5}
      - {path: M1 1 H7 L1 7 Z, fill: "#2a6", opacity: 0.5}
      - {text: Fg, size: 6, font: Lato Bold, opacity: 0.5}
      - {image: art/flag.svg, opacity: 0.5}
      - {group: [{image: art/flag.svg}], opacity: 0.5}
      - {row: &pair [{rect: , fill: "#e70"}, {ellipse: , fill: "#17d"}], opacity: 0.5}
      - {column: *pair, opacity: 0.5}
      - {grid: *pair, opacity: 0.5}
      - {scatter: *pair, item: 3, seed: 1, opacity: 0.5}
      - {use: art/flag.yaml, opacity: 0.5}
    item: 8
    per_line: 4
    gap: 2
