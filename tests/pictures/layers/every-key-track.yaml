# A filled track from the top to the right, once: mirrored, smaller, turned, faded, and cut to an ellipse.
layers:
  - track: [1, 2]
    fill: "#e70"
    stroke: "#17d"
    stroke_width: 2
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
