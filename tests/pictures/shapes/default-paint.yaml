# No paint fills in black; `stroke` alone is a thin outline; `stroke_width` alone is a black one.
layers:
  - {rect: [3, 6, 9, 12]}
  - {rect: [15.5, 6, 9, 12], stroke: "#17d"}
  - {rect: [28, 6, 9, 12], stroke_width: 1}
