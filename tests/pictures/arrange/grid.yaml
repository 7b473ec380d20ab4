# Seven cells make a grid of three by three, whose last line keeps to the columns.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - grid:
      - {use: art/badge.yaml, with: {paint: "#e70", label: $n}, for: {n: 1..7}}
    box: [3, 3, 34, 18]
