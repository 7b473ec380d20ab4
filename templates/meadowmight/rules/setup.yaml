layers:
  - gap: 2
    stack:
      - use: section.yaml
        grow: 1             # so that the pictures line up with those beside them
        with:
          title: Setting up
          body: >
            Each player picks a symbol and takes its ${#sheeple_shapes} **Sheeple** in hand. Put spare Sheeple away.
            Shuffle the other tiles into a face-down pile, and deal 3 to each player. Turn up one more to start the board.
            Choose who begins; turns go clockwise.
      - row:
          - {use: board.yaml, for: {owner: 1..$players}, with: {tiles: [{fences: none, player: $owner}]}}
          - {use: board.yaml, with: {tiles: [{fences: none, sheep: 1}]}}
        let: {columns: 1, side: "${math.min(14, 93 / (players + 1) - 1)}"}
        item: $side
        gap: 1
      - {text: A Sheeple wears its owner’s symbol. A plain sheep is neutral., style: caption}
