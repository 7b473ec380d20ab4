let:
  powers:
    wolf: >
      **Wolf.** When you play it, you may move each neighbouring sheep tile one step, to an empty space.
      Turn the others face down.
    pond: >
      **Pond.** Neighbouring sheep tiles score 2 more each. If none is beside it when you play it, take back one
      of your Sheeple.
    tree: "**Tree.** When you play it, either turn 2 tiles on the board without discarding, or draw an extra tile."
    house: "**House.** Neither the house nor its neighbours can be turned."
layers:
  - padding: [2, 4, 3]
    gap: 1.5
    background: [{rect: , radius: 3, fill: '${low and "white" or "#f3f6df"}', stroke: $accent, stroke_width: 0.4}]
    stack:
      - <<: &line {direction: right, valign: middle, gap: 2.5}
        stack:
          - {use: ../art.yaml, with: {art: mark-wool-wolves}, width: 6, height: 6}
          - {text: Wool Wolves, style: heading, wrap: false}
          - {text: Shuffle the tiles with this mark into the pile. A *sheep tile* is one with a neutral sheep.}
      - <<: *line
        for: {pair: [[wolf, pond], [tree, house]]}
        stack:
          - <<: *line
            for: {figure: $pair}
            width: 89.5
            stack:
              - {use: board.yaml, with: {columns: 1, side: 13, tiles: [{fences: none, figure: $figure}]}, width: 13}
              - {text: "${powers[figure]}"}
