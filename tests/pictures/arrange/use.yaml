# One template in two boxes, with different arguments.
layers:
  - {use: art/badge.yaml, box: [2, 3, 18, 18], with: {paint: "#e70", label: A}}
  - {use: art/badge.yaml, box: [25, 6, 12, 12], with: {paint: "#2a6", label: B}}
