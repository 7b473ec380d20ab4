# Arrowheads turned by 80 to 100 degrees, at random, and to their heading.
layers:
  - {rect: [2, 3, 11, 18], fill: "#fd8"}
  - {rect: [14.5, 3, 11, 18], fill: "#fd8"}
  - {rect: [27, 3, 11, 18], fill: "#fd8"}
  - scatter:
      - {path: M0 1 L0.5 0 L1 1 Z, view_box: [0, 0, 1, 1], fill: "#17d", for: {n: 1..4}}
    box: [2, 3, 11, 18]
    item: [2, 3]
    item_rotate: [80, 100]
  - scatter:
      - {path: M0 1 L0.5 0 L1 1 Z, view_box: [0, 0, 1, 1], fill: "#17d", for: {n: 1..4}}
    box: [14.5, 3, 11, 18]
    item: [2, 3]
    item_rotate: random
  - scatter:
      - {path: M0 1 L0.5 0 L1 1 Z, view_box: [0, 0, 1, 1], fill: "#17d", for: {n: 1..4}}
    box: [27, 3, 11, 18]
    item: [2, 3]
    item_rotate: heading
