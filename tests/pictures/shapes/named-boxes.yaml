# Yellow `card` hides `bleed`, and blue `safe` is 3 mm in, though they are inside a small group.
deck: {size: 1.5x1in}
format: 1
layers:
  - box: [10, 10, 5, 5]
    group:
      - {rect: bleed}
      - {rect: card, fill: "#fd8"}
      - {rect: safe, fill: "#17d"}
