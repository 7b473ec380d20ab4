# A triangle, a rounded pentagon, and hexagons that point up and sideways.
layers:
  - {polygon: 3, box: [3, 2, 14, 9], fill: "#e70"}
  - {polygon: 5, box: [22, 2, 14, 9], fill: "#17d", radius: 2}
  - {polygon: 6, box: [5, 13, 9, 9], stroke: "#2a6", stroke_width: 1.2, stroke_linejoin: round}
  - {polygon: 6, box: [22, 13, 14, 9], stroke: "#e70", stroke_width: 0.8, stroke_dasharray: 1.7, stroke_linecap: round}
