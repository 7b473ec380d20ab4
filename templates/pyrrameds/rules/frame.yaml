# The box round an expansion.
layers:
  - {rect: , radius: 3, fill: '${low and "white" or "#eef6f1"}', stroke: $accent, stroke_width: 0.4}
