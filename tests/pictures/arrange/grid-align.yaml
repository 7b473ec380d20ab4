# Six cells, four to a line, against the right and the top.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - grid:
      - {use: art/badge.yaml, with: {paint: "#e70", label: $n}, for: {n: 1..6}}
    box: [3, 3, 34, 18]
    item: 6
    per_line: 4
    gap: [2, 1]
    align: right
    valign: top
