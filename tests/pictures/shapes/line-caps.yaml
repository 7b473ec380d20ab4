# Butt, round and square ends, on lines that run between the two black rules.
layers:
  - {path: M8 5 H32, stroke: "#e70", stroke_width: 4, stroke_linecap: butt}
  - {path: M8 12 H32, stroke: "#e70", stroke_width: 4, stroke_linecap: round}
  - {path: M8 19 H32, stroke: "#e70", stroke_width: 4, stroke_linecap: square}
  - {path: M8 1 V23 M32 1 V23, stroke: black}
