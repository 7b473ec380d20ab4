# Sizes of 7 pt, 5 mm, and 70% of a box that is 10 mm tall.
layers:
  - {text: Seven points, box: [3, 2, 34, 4], size: 7pt}
  - {text: Five mm, box: [3, 5, 34, 7], size: 5}
  - {text: 70%, box: [3, 12, 34, 10], size: 70%}
