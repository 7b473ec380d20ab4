# Over a black bar: a half-transparent disc, and a gradient that fades out to the right.
layers:
  - {rect: [1, 10, 38, 4]}
  - {ellipse: [2, 4, 16, 16], fill: "#ee770080"}
  - {rect: [21, 4, 17, 16], fill: {linear: ["#17d", "#17d0"], angle: 90}}
