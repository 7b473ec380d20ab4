let:
  length: ${care and 8 or 6}
  row:
    - {x: 0, y: 1, kind: blue, num: 2}
    - {x: 1, y: 1, kind: red, num: 7}
    - {x: 2, y: 1, animal: sheep, needs: [red, green], num: 4}
    - {x: 3, y: 1, kind: green, num: 10}
    - {x: 4, y: 1, kind: orange, num: 5}
    - {x: 5, y: 1, kind: red, num: 1}
    - {x: 6, y: 1, kind: blue, num: 8}
    - {x: 7, y: 1, kind: green, num: 3}
layers:
  - use: section.yaml
    with:
      title: The pyramid
      top: 71
      body: >
        The pyramid grows both **up and down** from the row, each layer one card shorter. A spot **rests on** the cards
        that it touches in the next layer towards the row. A card’s **neighbours** are those beside it, and those that
        it touches above and below.
  - &picture
    use: table.yaml
    box: [0, 12%, 100%, 50%]
    size: ${66 * length}x276mm
    for: {place: 1..$length}
    with: {examples: ["${row[place]}"]}
  - <<: *picture
    for: {place: 2..$length, layer: [0, 2]}
    with: {examples: [{x: "${place - 1.5}", y: $layer, spot: true}]}
  - {use: caption.yaml, box: [0, 63%, 100%, 4], with: {words: "The row, and the spots that are free on the first turn."}}
