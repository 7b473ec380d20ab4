# A round card, and its safe box.
deck: {size: 24x24mm, shape: round}
layers:
  - {rect: bleed, fill: "#e70"}
  - {ellipse: safe, fill: "#fd8"}
