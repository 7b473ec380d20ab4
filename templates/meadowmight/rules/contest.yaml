let:
  heart: {fences: three, turn: 270, player: 1}
  sheep: {fences: opposite, sheep: 2}
  examples:
    - words: A new tile joins Heart’s 2 tiles to Moon’s 1.
      tiles: [$heart, $sheep, {fences: opposite, mark: played}, {fences: three, turn: 90, player: 2}]
    - words: Moon turns face down, and now closes off Heart’s meadow.
      tiles: [$heart, $sheep, {fences: opposite}, {face_down: true}]
layers:
  - gap: 2
    stack:
      - use: section.yaml
        grow: 1
        with:
          title: When meadows meet
          body: >
            If a play or a change joins meadows of different owners, **the one with more tiles wins**; do not count the
            tile that joined them. On a tie, the one with more Sheeple wins. If that is a tie too, the move is not
            allowed. Turn the losers’ Sheeple there **face down**.
      - {use: beside.yaml, for: {example: $examples}, with: {columns: 4, side: 15.5}}
