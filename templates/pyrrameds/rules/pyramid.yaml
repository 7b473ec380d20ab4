let:
  length: ${care and 8 or 6}
layers:
  - use: section.yaml
    with:
      title: The pyramid
      body: >
        The pyramid grows both **up and down** from the row, each layer one card shorter. A spot **rests on** the cards
        that it touches in the next layer towards the row. A card’s **neighbours** are those beside it, and those that
        it touches above and below.
      caption: The row, and the spots that are free on the first turn.
      size: ${66 * length}x276mm
      examples:
        - {x: 0.5, y: 0, spots: "${length - 1}"}
        - {x: 0, y: 1, kind: blue, num: 2}
        - {x: 1, y: 1, kind: red, num: 7}
        - {x: 2, y: 1, animal: sheep, needs: [red, green], num: 4}
        - {x: 3, y: 1, kind: green, num: 10}
        - {x: 4, y: 1, kind: orange, num: 5}
        - {x: 5, y: 1, kind: red, num: 1}
        - {x: 6, y: 1, kind: blue, num: "${care and 8}"}
        - {x: 7, y: 1, kind: green, num: "${care and 3}"}
        - {x: 0.5, y: 2, spots: "${length - 1}"}
