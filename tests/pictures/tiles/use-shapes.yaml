# One template as a square, a circle and a hexagon.
layers:
  - row:
      - {use: art/front.yaml, with: {n: 1}, size: 24x24mm, shape: rect}
      - {use: art/front.yaml, with: {n: 2}, size: 24x24mm, shape: round}
      - {use: art/front.yaml, with: {n: 3}, size: 27.7x24mm, shape: hex}
    box: [1, 1, 38, 22]
    gap: 1
