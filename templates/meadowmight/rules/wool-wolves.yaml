let:
  powers:
    - figure: wolf
      words: >
        **Wolf.** When you play it, you may move each neighbouring sheep tile one step, to an empty space.
        Turn the others face down.
    - figure: pond
      words: >
        **Pond.** Neighbouring sheep tiles score 2 more each. If none is beside it when you play it, take back one
        of your Sheeple.
    - figure: tree
      words: "**Tree.** When you play it, either turn 2 tiles on the board without discarding, or draw an extra tile."
    - figure: house
      words: "**House.** Neither the house nor its neighbours can be turned."
layers:
  - {rect: [0, 0, 100%, 100%], radius: 3, fill: '${low and "white" or "#f3f6df"}', stroke: $accent, stroke_width: 0.4}
  - {use: ../art.yaml, with: {art: mark-wool-wolves}, box: [4, 2.5, 6, 6]}
  - {text: Wool Wolves, box: [12, 2, 34, 7], font: Averia Serif GWF Bold, size: 14pt, color: $accent, valign: middle}
  - text: Shuffle the tiles with this mark into the pile. A *sheep tile* is one with a neutral sheep.
    box: [47, 2.4, 139, 7]
    size: 9pt
    color: $ink
    valign: middle
  - grid:
      - for: {power: $powers}
        group:
          - {use: board.yaml, box: [0, 0, 13, 13], with: {columns: 1, tiles: "${{{fences = 'none', figure = power.figure}}}"}}
          - {text: "${power.words}", box: [15.5, 0, 73, 13], size: 8.5pt, color: $ink, valign: middle}
    box: [4, 10, 182, 28]
    per_line: 2
    gap: [5, 2]
