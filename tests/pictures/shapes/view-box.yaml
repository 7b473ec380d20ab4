# One triangle stretched onto a tall box and a wide one, with an even outline.
layers:
  - {path: M0 1 L0.5 0 L1 1 Z, view_box: [0, 0, 1, 1], box: [3, 4, 8, 17], fill: "#e70", stroke: black}
  - {path: M5 7 L6 5 L7 7 Z, view_box: [5, 5, 2, 2], box: [14, 13, 23, 8], fill: "#17d", stroke: black}
