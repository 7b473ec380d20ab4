layers:
  - row: &five [{rect: , fill: teal, for: {n: 1..6}, when: "${n ~= 2}"}]
    <<: &cells
      box: [4, 4, 40, 30]
      item: [6, 5]
      per_line: 3
      gap: [1, -0.5]
      for: {across: [left, center, right], down: [top, middle, center, bottom]}
      align: $across
      valign: $down
  - {column: *five, <<: *cells}
  - {grid: *five, <<: *cells}
  - {row: *five, box: [4, 40, 40, 10]}
  - {column: *five, box: [4, 52, 20, 20], item: 6, gap: 1}
  - {grid: *five, box: [30, 52, 20, 20]}
