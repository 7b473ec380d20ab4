# Orange to blue: downwards by default, to the right, and up to the right through white.
layers:
  - {rect: [2, 3, 11, 18], fill: {linear: ["#e70", "#17d"]}}
  - {rect: [14.5, 3, 11, 18], fill: {linear: ["#e70", "#17d"], angle: 90}}
  - {rect: [27, 3, 11, 18], fill: {linear: ["#e70", white, "#17d"], angle: 45}}
