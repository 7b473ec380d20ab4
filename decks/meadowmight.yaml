# Meadowmight, a game by Pandaqi: fence in the largest meadows, with the most sheep.
format: 1
name: Meadowmight
seed: 1
size: 48x48mm
front: ../templates/meadowmight/tile.yaml
back: ../templates/meadowmight/back.yaml
rules: ../templates/meadowmight/rules.yaml

# Change these here, or for one run with --param players=6.
params:
  players: 5
  sheeple_shapes: [none, one, corner, opposite, three]    # each player gets a Sheeple on each
  empty_tiles: 4                                          # of each shape but `four`
  sheep_tiles: 4                                          # likewise
  closed_tiles: 4
  extra_tiles: 4                                          # each of `none` and `corner`; half have a sheep
  wolves_tiles: 2                                         # of each shape

tables:
  open_shapes: [none, one, corner, opposite, three]
  player_colors: [red, blue, yellow, purple, orange, black]

sets:
  base:
    groups:
      meadow:
        each: {fences: $open_shapes, figure: [none, sheep]}
        copies: ${figure == "sheep" and sheep_tiles or empty_tiles}
      closed:
        each: {fences: [four]}
        copies: $closed_tiles
        fields: {figure: none}
      extra:
        each: {fences: [none, corner], figure: [none, sheep]}
        copies: ${figure == "sheep" and extra_tiles // 2 or extra_tiles - extra_tiles // 2}
      sheeple:
        each: {player: 1..$players, fences: $sheeple_shapes}
        fields: {figure: sheeple}
    fields:
      breed: {deal: 1..4, vary_by: fences, when: '${figure == "sheep"}'}

  wool-wolves:
    optional: true
    groups:
      figure:
        each: {fences: [none, one, corner, opposite, three, four]}
        copies: $wolves_tiles
        fields:
          figure: {deal: [wolf, tree, pond, house], vary_by: fences}

checks:
  - name: the game is for 2 to 6 players
    expect: ${players >= 2 and players <= 6}
