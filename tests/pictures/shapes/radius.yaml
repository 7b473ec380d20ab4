# Corners rounded by 2 mm, and by half the shorter side.
layers:
  - {rect: [3, 3, 15, 18], radius: 2, fill: "#e70"}
  - {rect: [21, 8, 16, 8], radius: 50%, fill: "#17d"}
