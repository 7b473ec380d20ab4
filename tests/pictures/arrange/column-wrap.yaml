# Five cells run down, two to a line, and the short line is centred on its own.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - column:
      - {use: art/badge.yaml, with: {paint: "#e70", label: $n}, for: {n: 1..5}}
    box: [3, 3, 34, 18]
    item: [9, 7]
    per_line: 2
    gap: 1
