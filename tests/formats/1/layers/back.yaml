layers:
  - {rect: bleed, fill: '${deckle.ink == "full" and "navy"}'}
  - {scatter: [{image: star.svg, for: {n: 1..3}}], box: safe, item: 5}
