# A square made wide and flat about the centre of its outlined box.
layers:
  - {rect: [14, 6, 12, 12], scale: [2.5, 0.5], fill: "#e70"}
  - {rect: [14, 6, 12, 12], stroke: black}
