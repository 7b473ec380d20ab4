# A short name stays at 18 pt, and a long one shrinks to fit.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - {text: Imp, box: [3, 3, 34, 9], size: 18pt, min_size: 6pt, wrap: false}
  - {text: Keeper of the Gate, box: [3, 12, 34, 9], size: 18pt, min_size: 6pt, wrap: false}
