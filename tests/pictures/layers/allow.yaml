# Every kind of layer, drawn as usual although it allows a warning. The yellow text is faint on purpose.
deck: {size: 44x34mm}
layers:
  - grid:
      - {rect: , fill: "#e70", allow: no-bleed}
      - {ellipse: , fill: "#17d", allow: no-bleed}
      - {path: M1 1 H7 L1 7 Z, fill: "#2a6", allow: no-bleed}
      - {text: Fg, size: 5, font: Lato Bold, color: "#fc2", allow: [low-contrast, safe-zone]}
      - {image: art/flag.svg, allow: low-resolution}
      - {group: &faint [{text: a, size: 3, font: Lato Bold, color: "#fc2"}], allow: low-contrast}
      - {row: *faint, allow: low-contrast}
      - {column: *faint, allow: low-contrast}
      - {grid: *faint, allow: low-contrast}
      - {scatter: *faint, item: 4, seed: 1, allow: low-contrast}
      - {use: art/flag.yaml, allow: small-text}
    item: 7
    per_line: 4
    gap: 2
