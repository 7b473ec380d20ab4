# A triangle, once: mirrored, smaller, turned, faded, and cut to an ellipse.
layers:
  - polygon: 3
    fill: "#e70"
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
