let:
  heart: {fences: three, turn: 270, player: 1}
  sheep: {fences: opposite, sheep: 2}
layers:
  - use: section.yaml
    with:
      title: When meadows meet
      body: >
        If a play or a change joins meadows of different owners, **the one with more tiles wins**; do not count the
        tile that joined them. On a tie, the one with more Sheeple wins. If that is a tie too, the move is not
        allowed. Turn the losers’ Sheeple there **face down**.
  - use: board.yaml
    box: [0, 28, 64, 16]
    with: {columns: 4, tiles: [$heart, $sheep, {fences: opposite, mark: played}, {fences: three, turn: 90, player: 2}]}
  - use: caption.yaml
    box: [66.5, 28, 25.5, 16]
    with: {words: A new tile joins Heart’s 2 tiles to Moon’s 1., align: left}
  - use: board.yaml
    box: [0, 46, 64, 16]
    with: {columns: 4, tiles: [$heart, $sheep, {fences: opposite}, {face_down: true}]}
  - use: caption.yaml
    box: [66.5, 46, 25.5, 16]
    with: {words: "Moon turns face down, and now closes off Heart’s meadow.", align: left}
