# The first two boxes share a seed and an arrangement, and the third has its own.
layers:
  - row:
      - for: {pattern: [a, a, b]}
        group:
          - {rect: , fill: "#fd8"}
          - {scatter: [{ellipse: , fill: "#17d", for: {n: 1..5}}], item: 3, seed: $pattern}
    box: [2, 3, 36, 18]
    gap: 1
