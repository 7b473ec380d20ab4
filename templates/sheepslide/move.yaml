# One frame of a solution: the move's number and arrow, and the meadow after it. Takes `move` and `move_index`.
let:
  low: ${deckle.ink == "low"}
  mark: ${low and "black" or "white"}
  turns: {U: 0, R: 90, D: 180, L: 270}
layers:
  - clip: 1.8
    when: ${not low}
    group:
      - {rect: , fill: white}
      - {rect: [0, 0, 16%, 100%], fill: "#1f5f94"}
  - {rect: , radius: 1.8, stroke: '${low and "black" or "#1f5f94"}'}
  - {text: $move_index, style: title, color: $mark, box: [0, 22%, 16%, 24%], size: 62%, align: center, valign: middle}
  - path: M0 -5L5 0.4H2V5H-2V0.4H-5Z
    view_box: [-5, -5, 10, 10]
    box: [1.7%, 50%, 12.6%, 15%]
    fill: $mark
    rotate: ${turns[move.way]}
  - {use: meadow.yaml, with: {sheep: "${move.sheep}", trails: "${move.trails}"}, box: [27.8%, 14%, 60.5%, 72%]}
