# The top and right sectors with a dashed border, once: mirrored, smaller, turned, faded, and cut to an ellipse.
layers:
  - sector: [1, 2]
    fill: "#e70"
    stroke: "#17d"
    stroke_width: 1
    stroke_dasharray: 2
    stroke_linecap: round
    stroke_linejoin: round
    box: [8, 2, 24, 20]
    for: {n: 1..2}
    when: ${n == 2}
    let: {word: Fig}
    flip: vertical
    scale: 90%
    rotate: 20
    opacity: 0.7
    clip: ellipse
    allow: [low-contrast]
