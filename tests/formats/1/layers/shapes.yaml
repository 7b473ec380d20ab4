format: 1
let: {low: '${deckle.ink == "low"}', edge: "${low and 0.1 or 0.6}"}
layers:
  - {rect: bleed, fill: {linear: [ivory, "#e8c890", "#abc"]}, when: "${not low}"}
  - {rect: card, fill: none, stroke: "#1238"}
  - {rect: [1cm, 0.5in, 20pt, 10%], radius: 25%}
  - {rect: safe, stroke_width: 1%}
  - rect: [5, 25, 20, 10]
    radius: 2
    <<: &paint
      fill: {linear: [red, "#00800080"], angle: 30}
      stroke: maroon
      stroke_width: $edge
      stroke_dasharray: [1, 0.5, 2]
      stroke_linecap: $cap
      stroke_linejoin: $join
      for: {cap: [butt, round, square], join: [miter, round, bevel]}
  - {ellipse: [30, 25, 20, 10], <<: *paint}
  - {path: M0 1 L0.5 0 L1 1 Z, view_box: [0, 0, 1, 1], box: [5, 40, 20, 15], <<: *paint}
  - {rect: [30, 40, 9, 5], fill: &glow {radial: [white, teal]}, stroke: black, stroke_dasharray: 1}
  - {ellipse: [40, 40, 9, 5], fill: *glow}
  - {path: "m1 1h5v5H2V3l1-1c1 1 2 1 3 0s2-1 3 0q1 2 2 0t2 0a3 2 20 1 0 4 4zM9 9C9 12 12 12 12 9S15 6 15 9Q16 12 17 9T19 9A2 2 0 0 1 21 11", box: [5, 60, 30, 20], fill: *glow}
  - rect: ["${color_index * 2}", 82, 2, 2]
    fill: $color
    for:
      color: [beige, black, blue, brown, cyan, gold, gray, green, grey, ivory, lime, magenta, maroon, navy, olive, orange,
              pink, purple, red, silver, teal, turquoise, white, yellow, transparent]
