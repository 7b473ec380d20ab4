# Two cells at the top left, and three at the bottom right.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - row:
      - {use: art/badge.yaml, with: {paint: "#e70", label: $n}, for: {n: 1..2}}
    box: [3, 3, 34, 18]
    item: 7
    align: left
    valign: top
  - row:
      - {use: art/badge.yaml, with: {paint: "#e70", label: $n}, for: {n: 1..3}}
    box: [3, 3, 34, 18]
    item: 7
    align: right
    valign: bottom
