# The title, and a fan of cards that grows with the banner.
let:
  fan:
    - {kind: red, num: 3}
    - {animal: cat, needs: [blue, green], num: 5}
    - {kind: blue, num: 8}
    - {animal: rabbit, needs: [red, red, orange], num: 2}
    - {kind: green, num: 7}
layers:
  - {rect: , radius: 3, fill: '${low and "white" or "#fbe5b4"}', stroke: $ink, stroke_width: 0.4}
  - box: [7, 0, 92, 95%]
    valign: middle
    stack:
      - {text: Pyrrameds, font: Averia Serif GWF Bold, size: 44pt, wrap: false}
      - text: |
          *Stack up medicine, cure your patients, empty your hand.*
          **A game by Pandaqi** for 2 to 6 players
  - use: card.yaml
    for: {example: $fan}
    let: {step: "${example_index - 3}"}
    size: poker
    box: ["${126 + 13 * step}", "${9 + 1.5 * step * step}%", 30, 76%]
    rotate: ${step * 6}
