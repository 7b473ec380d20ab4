# The title, and a fan of cards that grows with the banner.
let:
  fan:
    - {kind: red, num: 3}
    - {animal: cat, needs: [blue, green], num: 5}
    - {kind: blue, num: 8}
    - {animal: rabbit, needs: [red, red, orange], num: 2}
    - {kind: green, num: 7}
  height: ${0.76 * banner}
layers:
  - rect: [0, 0, 100%, 100%]
    radius: 3
    fill: ${low and "white" or "#fbe5b4"}
    stroke: $ink
    stroke_width: 0.4
  - text: Pyrrameds
    box: [7, "${banner / 2 - 13.5 - spare / 40}", 100, "${17 + spare / 15}"]
    font: Averia Serif GWF Bold
    size: ${36 + spare / 9}pt
    color: $ink
    valign: middle
  - text: |
      *Stack up medicine, cure your patients, empty your hand.*
      **A game by Pandaqi** for 2 to 6 players
    box: [7, "${banner / 2 + 3 + spare / 24}", 100, 10]
    size: 9.5pt
    line_height: 1.35
    color: $ink
  - use: card.yaml
    for: {example: $fan}
    let: {off: "${example_index - 3}"}
    box: ["${146 - spare / 30 + off * (15 - spare / 26) - height * 0.357}", "${banner * (0.08 + off * off / 65)}", "${height * 0.714}", $height]
    rotate: ${off * 6}
