# Every kind of layer turned a quarter clockwise, by a variable of its own.
deck: {size: 44x34mm}
layers:
  - grid:
      - {rect: , fill: "#e70", let: {turn: 90}, rotate: $turn}
      - {ellipse: , fill: "#17d", let: {turn: 90}, rotate: $turn}
      - {path: M1 1 H7 L1 7 Z, fill: "#2a6", let: {turn: 90}, rotate: $turn}
      - {text: Fg, size: 6, font: Lato Bold, let: {turn: 90}, rotate: $turn}
      - {image: art/flag.svg, let: {turn: 90}, rotate: $turn}
      - {group: [{image: art/flag.svg}], let: {turn: 90}, rotate: $turn}
      - {row: &pair [{rect: , fill: "#e70"}, {ellipse: , fill: "#17d"}], let: {turn: 90}, rotate: $turn}
      - {column: *pair, let: {turn: 90}, rotate: $turn}
      - {grid: *pair, let: {turn: 90}, rotate: $turn}
      - {scatter: *pair, item: 3, seed: 1, let: {turn: 90}, rotate: $turn}
      - {use: art/flag.yaml, let: {turn: 90}, rotate: $turn}
    item: 8
    per_line: 4
    gap: 2
