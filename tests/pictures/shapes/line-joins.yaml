# Mitred, round and bevelled corners on a path; below, round on a rectangle, and no effect on an ellipse.
layers:
  - {path: M3 12 l4 -7 l4 7, stroke: "#e70", stroke_width: 2.5, stroke_linejoin: miter}
  - {path: M16 12 l4 -7 l4 7, stroke: "#e70", stroke_width: 2.5, stroke_linejoin: round}
  - {path: M29 12 l4 -7 l4 7, stroke: "#e70", stroke_width: 2.5, stroke_linejoin: bevel}
  - {rect: [5, 16, 12, 5], stroke: "#17d", stroke_width: 2.5, stroke_linejoin: round}
  - {ellipse: [23, 16, 12, 5], stroke: "#17d", stroke_width: 2.5, stroke_linejoin: bevel}
