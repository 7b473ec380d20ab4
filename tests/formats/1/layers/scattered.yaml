layers:
  - {scatter: &flock [{ellipse: , fill: olive, for: {n: 1..8}}], box: safe, item: 4}
  - {scatter: *flock, box: safe, item: [3, 5], item_rotate: heading, separation: 1, avoid: [25%, 35%, 50%, 30%]}
  - {scatter: *flock, item: 3, item_rotate: random, cohesion: 90%, wander: 0.1, seed: flock}
  - {scatter: *flock, item: 3, item_rotate: [-20, 40], item_scale: [0.5, 1.5], seed: 7, avoid: [[0, 0, 9, 9], false, [20, 20, 9, 9]]}
  - {rect: [5, 5, "${random(20)}", 3]}
