let:
  examples:
    - {words: One meadow, tiles: [{fences: one, sheep: 2}, {fences: corner}]}
    - {words: "A fence: two meadows", tiles: [{fences: corner}, {fences: one, sheep: 3}]}
    - {words: A double fence, tiles: [{fences: one, turn: 90, sheep: 4}, {fences: corner, turn: 180}]}
layers:
  - gap: 2
    stack:
      - use: section.yaml
        grow: 1
        with:
          title: Meadows
          body: >
            Neighbouring tiles share an edge. They are in one **meadow** when neither has a fence on that edge.
            A meadow is **enclosed** when none of its unfenced edges faces an empty space.
            A face-down tile counts as fenced on all four sides.
      - {stack: [{use: example.yaml, for: {example: $examples}, with: {side: 14}, width: 28}], direction: right, gap: 4}
