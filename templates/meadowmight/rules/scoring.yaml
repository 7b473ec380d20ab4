let:
  example:
    words: |
      **Heart scores 6:** the meadow is enclosed, with 4 tiles and 2 neutral sheep.

      **Moon scores 0:** the meadow lies open to an empty space on the right.
    tiles: [{fences: corner, turn: 270, player: 1}, {fences: corner, sheep: 4}, {fences: one, player: 2},
            {fences: corner, turn: 180, sheep: 1}, {fences: corner, turn: 90}, {fences: corner, turn: 90, sheep: 3}]
layers:
  - gap: 2
    stack:
      - use: section.yaml
        grow: 1
        with:
          title: Scoring
          body: >
            The game ends when no one has any tiles. Score each **enclosed** meadow that holds a Sheeple of yours:
            **1 point for each tile, and 1 for each neutral sheep**. It scores once, however many Sheeple it holds.
            Most points wins; ties are shared.
      - {use: beside.yaml, with: {columns: 3, side: 16.5}}
