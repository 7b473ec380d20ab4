# Seven cells run across, four to a line, and the short line is centred on its own.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - row:
      - {use: art/badge.yaml, with: {paint: "#e70", label: $n}, for: {n: 1..7}}
    box: [3, 3, 34, 18]
    item: 7
    per_line: 4
    gap: [1, 2]
