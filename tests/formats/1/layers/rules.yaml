layers:
  - {text: "Shuffle all ${deckle.total} cards.", box: [20, 20, 170, 30]}
  - {use: part.yaml, size: poker, box: [20, 55, 40, 56], with: {depth: 2}}
