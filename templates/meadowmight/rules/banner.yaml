# The title, in a pasture with a grazing flock.
let:
  sign: ${wolves and {4, "11%", 92, "78%"} or {49, "29%", 92, "42%"}}
layers:
  - clip: 3
    when: ${not low}
    group:
      - {rect: , fill: "#a5c866"}
      - use: ../art.yaml
        with: {art: grass}
        for: {x: 0..3, y: 0..1}
        box: ["${48 * x - 3.175}", "${48 * y - 3.175}", 54.35, 54.35]
  - {rect: , radius: 3, stroke: $accent, stroke_width: 0.4}

  - scatter:
      - {use: ../art.yaml, with: {art: "${plant}-${random(3)}"}, for: {plant: [flower, tuft], n: "1..${wolves and 11 or 25}"}}
    item: [3, 3]
    cohesion: 0
    separation: 2
    avoid: [$sign]
  - scatter:
      - {use: ../art.yaml, with: {art: "sheep-${sheep % 4 + 1}"}, for: {sheep: "1..${wolves and 7 or 18}"}, scale: 1.35}
    item: [11, 11]
    item_rotate: heading
    item_scale: [0.8, 1]
    cohesion: 0.4
    avoid: [$sign]
    seed: 1

  - box: $sign
    padding: [0, 3, 1.5]
    valign: middle
    background: [{rect: , radius: 2, fill: '${low and "white" or "#fff6e0"}', stroke: $ink, stroke_width: 0.5}]
    stack:
      - {text: Meadowmight, font: Averia Serif GWF Bold, size: 34pt, min_size: 24pt, wrap: false, align: center}
      - align: center
        text: |
          *Fence in the largest meadows, with the most sheep.*
          **A game by Pandaqi** for ${players > 2 and "2 to " or ""}$players players
