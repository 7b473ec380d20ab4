layers:
  - use: section.yaml
    with:
      title: Setting up
      body: >
        Each player picks a symbol and takes its ${#sheeple_shapes} **Sheeple** in hand. Put spare Sheeple away.
        Shuffle the other tiles into a face-down pile, and deal 3 to each player. Turn up one more to start the board.
        Choose who begins; turns go clockwise.
  - row:
      - {use: board.yaml, for: {owner: 1..$players}, with: {columns: 1, tiles: "${{{fences = 'none', player = owner}}}"}}
      - {use: board.yaml, with: {columns: 1, tiles: [{fences: none, sheep: 1}]}}
    let: {side: "${math.min(14, 93 / (players + 1) - 1)}"}
    box: [0, 27.5, 92, 14]
    item: [$side, $side]
    gap: 1
  - use: caption.yaml
    box: [0, 44, 92, 4]
    with: {words: A Sheeple wears its owner’s symbol. A plain sheep is neutral., align: center}
