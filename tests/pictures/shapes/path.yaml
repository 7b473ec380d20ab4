# Paths in millimetres: a triangle, a curved drop, and three quarters of a disc.
layers:
  - {path: M2 20 L8 4 l6 16 Z, fill: "#e70"}
  - {path: M20 4 C12 20 16 20 20 20 S28 20 20 4 Z, fill: "#17d"}
  - {path: M6 6 V1 A5 5 0 1 0 11 6 Z, box: [26, 6, 12, 12], fill: "#2a6"}
