# Tiles with words beside them. Takes `example`, which has `tiles` and `words`, and `columns` and `side`.
layers:
  - direction: right
    gap: 2.5
    valign: middle
    stack:
      - {use: board.yaml, with: {tiles: "${example.tiles}"}, width: "${columns * side}"}
      - {text: "${example.words}", style: caption, align: left}
