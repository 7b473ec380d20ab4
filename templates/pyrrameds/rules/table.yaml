# Cards as they lie on the table, at 66x92 mm each: use it with `size` to fit it to a box. Takes `examples`.
# Each has `x` and `y`, counted in cards, and is a card (see card.yaml), a number of free `spots`, or a `sign`.
let:
  signs:
    allowed: {color: "#2f7a3a", path: M2.7 5.2L4.4 6.9L7.3 3.3}
    forbidden: {color: "#c23b22", path: M3.2 3.2L6.8 6.8M6.8 3.2L3.2 6.8}
    step: {color: "#1f6f6b", path: M2.4 5H7.4M5.4 2.9L7.5 5L5.4 7.1}
    swap: {color: "#1f6f6b", path: M2 5H8M3.5 3.4L1.9 5L3.5 6.6M6.5 3.4L8.1 5L6.5 6.6}
layers:
  - for: {example: $examples}
    box: ["${66 * example.x + 1.25}", "${92 * example.y + 1.55}", 63.5, 88.9]
    group:
      - {use: card.yaml, when: "${example.num}"}
      - {rect: ["${66 * n - 64}", 2, 59.5, 84.9], for: {n: "1..${example.spots or 0}"},
         radius: 5, stroke: $accent, stroke_width: 1.8, stroke_dasharray: [6, 5]}
      - when: ${example.sign}
        box: [19.75, 32.45, 24, 24]
        rotate: ${example.turn or 0}
        group:
          - {ellipse: , fill: '${low and "black" or signs[example.sign].color}', stroke: white, stroke_width: 1.5}
          - path: ${signs[example.sign].path}
            view_box: [0, 0, 10, 10]
            stroke: white
            stroke_width: 2.6
            stroke_linecap: round
            stroke_linejoin: round
