cards:
  - &a {name: Ace, cost: 2.50}
  - {<<: *a, name: Two}
