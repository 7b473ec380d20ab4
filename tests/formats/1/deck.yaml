# A deck, template and lock in format 1. Every later version must read them as they are: never edit them.
format: 1
seed: 3
front: front.yaml
back: front.yaml
groups:
  suit:
    each: {kind: [a, b, c]}
    copies: 2
    repeat: 2
  quest:
    count: 6
    size: 40x40mm
    shape: round
    fields:
      size: {deal: {1: 1, 2: 2}}
      needs: {pick: [a, b, c, d], take: $size, margin: 1, penalty: {d: 1}, unique: true}
      rare: {mark: 50%}
      luck: ${random(100)}
fields:
  num: {deal: 1..5, vary_by: kind}
