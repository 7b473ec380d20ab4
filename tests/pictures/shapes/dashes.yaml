# Even dashes on a rectangle, round dots on an ellipse, and dash-dot on a line.
layers:
  - {rect: [3, 3, 15, 12], stroke: "#e70", stroke_width: 0.8, stroke_dasharray: 1.7, stroke_linecap: butt}
  - {ellipse: [22, 3, 15, 12], stroke: "#17d", stroke_width: 1, stroke_dasharray: [0.01, 2.5], stroke_linecap: round}
  - {path: M3 20 H37, stroke: "#2a6", stroke_width: 1, stroke_dasharray: [4, 1, 1, 1]}
