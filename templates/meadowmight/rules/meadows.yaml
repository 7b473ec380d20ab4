let:
  examples:
    - {words: One meadow, tiles: [{fences: one, sheep: 2}, {fences: corner}]}
    - {words: "A fence: two meadows", tiles: [{fences: corner}, {fences: one, sheep: 3}]}
    - {words: A double fence, tiles: [{fences: one, turn: 90, sheep: 4}, {fences: corner, turn: 180}]}
layers:
  - use: section.yaml
    with:
      title: Meadows
      body: >
        Neighbouring tiles share an edge. They are in one **meadow** when neither has a fence on that edge.
        A meadow is **enclosed** when none of its unfenced edges faces an empty space.
        A face-down tile counts as fenced on all four sides.
  - row:
      - for: {example: $examples}
        group:
          - {use: board.yaml, box: [0, 1.5, 28, 14], with: {columns: 2, tiles: "${example.tiles}"}}
          - {use: caption.yaml, box: [-2, 18, 32, 4], with: {words: "${example.words}", align: center}}
    box: [0, 26, 92, 22]
    item: [28, 22]
    gap: 4
