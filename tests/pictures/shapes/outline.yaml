# A hexagonal card's own shape: dashed 2 mm inside the cut, and filled and rounded 5 mm inside.
deck: {size: 27.6x24mm, shape: hex}
layers:
  - {outline: 2, stroke: "#17d", stroke_width: 0.8, stroke_dasharray: 2, stroke_linecap: round, stroke_linejoin: round}
  - {outline: 5, radius: 3, fill: "#e70"}
