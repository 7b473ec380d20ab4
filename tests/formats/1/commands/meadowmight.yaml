front: front.yaml
size: 48x48mm
groups:
  meadow: {each: {fences: [none, one, corner, opposite, three, four], figure: [none, sheep]}, copies: 2}
  sheeple: {each: {player: 1..2, fences: [one, corner, three]}, fields: {figure: sheeple}}
playtest: {game: meadowmight, players: 2, games: 50, bot: greedy, rules: {scoring: per_sheeple}}
