# Circles from the centre to the corners, in two colours and in three.
layers:
  - {rect: [2, 3, 20, 18], fill: {radial: ["#fd8", "#17d"]}}
  - {ellipse: [24, 5, 14, 14], fill: {radial: [white, "#e70", black]}}
