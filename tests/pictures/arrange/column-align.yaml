# Three cells wrap, against the right and the bottom.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - column:
      - {use: art/badge.yaml, with: {paint: "#e70", label: $n}, for: {n: 1..3}}
    box: [3, 3, 34, 18]
    item: 7
    align: right
    valign: bottom
