# Two hexagonal tiles, once: mirrored, smaller, turned, faded, and cut to an ellipse.
deck: {groups: {a: {count: 1}, tile: {each: {n: 1..3}, size: 27.7x24mm, shape: hex, front: art/front.yaml, back: art/back.yaml}}}
layers:
  - board: [{card: tile/1-1, at: [0, 0]}, {card: tile/2-1, at: [1, 0]}]
    stroke: "#17d"
    stroke_width: 0.5
    align: left
    valign: top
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
