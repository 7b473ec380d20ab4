# Over a black bar: a solid sun, no sky, and a half-transparent hill.
layers:
  - {rect: [1, 10, 38, 4]}
  - {image: art/cutout.png, box: [2, 3, 36, 18]}
