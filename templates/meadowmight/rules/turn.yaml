let:
  heart: {fences: three, turn: 270, player: 1}
  moon: {fences: three, turn: 270, player: 2}
  examples:
    - words: Heart may not enter Moon’s meadow.
      tiles: [$moon, {fences: opposite, sheep: 1}, {fences: one, player: 1, mark: forbidden}]
    - words: Behind a fence, Heart has a meadow of its own.
      tiles: [$moon, {fences: corner, sheep: 1}, {fences: one, player: 1, mark: allowed}]
    - words: The middle tile shuts Heart off from a sheep.
      tiles: [$heart, {fences: opposite, turn: 90}, {fences: three, turn: 90, sheep: 3}]
    - words: Once turned, it makes one enclosed meadow.
      tiles: [$heart, {fences: opposite, mark: turned}, {fences: three, turn: 90, sheep: 3}]
layers:
  - gap: 2
    stack:
      - use: section.yaml
        with:
          title: Your turn
          body: >
            Either **play** or **change**. Then **draw a tile**, if any are left.
            If you can do neither, discard a tile instead; with an empty hand, pass.
      - direction: right
        gap: 6
        stack:
          - width: 92
            text: >
              **Play.** Lay a tile from your hand, turned any way you like, beside a tile on the board or on top of a
              face-down one. A Sheeple may not go into a meadow that holds another player’s Sheeple.
          - text: >
              **Change.** Discard 2 tiles from your hand to turn one tile on the board any way you like. You may not turn
              a tile with a double fence on any side, nor change once any player has run out of tiles.
      - {stack: [{use: example.yaml, for: {example: $examples}, with: {side: 14.3}, width: 43}], direction: right, gap: 6}
