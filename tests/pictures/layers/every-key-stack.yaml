# A stack, once: mirrored, smaller, turned, faded, and cut to an ellipse.
layers:
  - stack: [{rect: , grow: 1, fill: "#e70"}, {text: $word, size: 6}]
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
