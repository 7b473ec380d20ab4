# Two lists give every combination, and the last varies fastest: orange 1 to 3, then green.
layers:
  - grid:
      - {use: art/badge.yaml, for: {paint: ["#e70", "#2a6"], label: 1..3}}
    item: 10
    per_line: 3
    gap: 1
