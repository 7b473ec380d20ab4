# Yellow letters with the default outline in black, and with a wide blue one.
layers:
  - {text: Goose, box: [3, 3, 34, 9], font: Lato Bold, size: 18pt, color: "#fd8", stroke: black}
  - {text: Goose, box: [3, 12, 34, 9], font: Lato Bold, size: 18pt, color: "#fd8", stroke: "#17d", stroke_width: 0.8}
