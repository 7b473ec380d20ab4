# Outlines of 0.5 mm, 2 mm and 30% of the shorter side, centred on the edge.
layers:
  - {rect: [3, 6, 8, 12], fill: "#fd8", stroke: "#17d", stroke_width: 0.5}
  - {rect: [15, 6, 8, 12], fill: "#fd8", stroke: "#17d", stroke_width: 2}
  - {rect: [28, 6, 8, 12], fill: "#fd8", stroke: "#17d", stroke_width: 30%}
