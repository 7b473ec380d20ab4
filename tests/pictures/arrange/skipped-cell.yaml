# The cell that `when` skips leaves no hole: 1, 2, 4, 5.
layers:
  - row:
      - {use: art/badge.yaml, with: {paint: "#e70", label: $n}, for: {n: 1..5}, when: "${n ~= 3}"}
    item: 8
