# A hexagon with a curved orange sector on edges 1 and 2, a blue road from 3 to 5, a dashed one from 6 to the centre,
# and a word along edge 4.
deck: {size: 34.64x30mm, shape: hex}
layers:
  - {sector: [1, 2], bend: 0.8, fill: "#e70"}
  - {track: [3, 5], stroke: "#17d", stroke_width: 2}
  - {track: [6], stroke: "#2a5", stroke_width: 1, stroke_dasharray: 2, stroke_linecap: round, stroke_linejoin: round}
  - {text: Fig, edge: 4, box: [25%, 1, 50%, 5], size: 9pt, align: center}
