# A line of tiles with words under it. Takes `example`, which has `tiles` and `words`, and the tiles' `side`.
layers:
  - gap: 2
    stack:
      - {use: board.yaml, with: {tiles: "${example.tiles}", columns: "${#example.tiles}"}}
      - {text: "${example.words}", style: caption}
