# Locked with another seed, and with its rows in another order: only the lock can give these cards.
script: helpers.lua
front: front.yaml
params:
  rows: [{level: 1}, {level: 2.5}, {level: Élan}, {level: true}, {level: [a, b]}]
groups:
  row:
    cards: $rows
    fields:
      needs: {pick: [a, b, c, d], take: 2, unique: true}
      number: {deal: 1..5}
      rare: {mark: 2}
