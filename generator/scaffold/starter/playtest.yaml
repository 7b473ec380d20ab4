# For `deckle simulate`.
playtest:
  script: playtest.lua
  players: 2
  rules: {hand: 3, tricks: 3}
