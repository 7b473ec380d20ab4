# Meadowmight, a game by Pandaqi: fence in the largest meadows, with the most sheep.
format: 1
name: Meadowmight
seed: 1
size: 48x48mm
front: ../templates/meadowmight/tile.yaml
back: ../templates/meadowmight/back.yaml
rules: ../templates/meadowmight/rules.yaml
box:
  front: ../templates/meadowmight/box/front.yaml
  back: ../templates/meadowmight/box/back.yaml
  side: ../templates/meadowmight/box/side.yaml

# Grass meets grass on a sheet, so crosses show where the corners are.
print: {marks: cross}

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

# The type of the rules page. Its template sets `ink` and `accent`.
styles:
  body:    {size: 9pt, line_height: 1.3, color: $ink}
  heading: {font: Averia Serif GWF Bold, size: 14pt, min_size: 13pt, color: $accent}
  caption: {italic: true, size: 8pt, min_size: 7pt, line_height: 1.2, align: center}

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

playtest:
  game: meadowmight
  players: ${math.max(2, math.min(players, 4))}           # 4, unless the deck is for fewer
  rules: {scoring: once}                                  # or per_sheeple, the earlier rule

checks:
  - name: the game is for 2 to 6 players
    expect: ${players >= 2 and players <= 6}

  # The rating that `deckle check` shows and `deckle search` looks for.
  - name: no fence shape is on over a third of the tiles
    star: 1
    expect: ${count(cards, function(tile) return count(cards, "fences", tile.fences) > count(cards) / 3 end) == 0}
  - name: sheep are neither rare nor everywhere
    star: 1
    expect: ${math.abs(count(cards, "figure", "sheep") / (#cards - count(cards, "figure", "sheeple")) - 0.5) <= 0.2}
  - name: most meadows get enclosed, but not all
    star: 2
    expect: ${sim.enclosed_rate >= 0.6 and sim.enclosed_rate <= 0.9}
  - name: players turn tiles and fight over meadows
    star: 3
    expect: ${sim.rotations_per_player >= 2 and sim.rotations_per_player <= 6 and sim.conflicts >= 1}
  - name: games are close, and seldom tied
    star: 3
    expect: ${sim.winning_margin <= sim.winning_score / 2 and sim.tie_rate <= 0.15}
  - name: no seat is favoured                             # each wins within a fifth of its fair share
    star: 4
    expect: ${count(sim.wins_by_seat, function(share) return math.abs(share * sim.players - 1) > 0.2 end) == 0}
  - name: every shape of tile gets played                 # and is not just paid for changes
    star: 5
    expect: ${count(sim.played_by_shape, function(share) return share < 1 / 3 end) == 0}
