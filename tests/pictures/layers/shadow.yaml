# The default shadow, a hard blue one under a turned picture, and a soft one under text.
layers:
  - {rect: [3, 3, 9, 9], fill: "#fd8", shadow: true}
  - {image: art/flag.svg, box: [22, 3, 9, 9], rotate: 30, shadow: {offset: [2, 1], blur: 0, color: "#17d"}}
  - {text: Glow, box: [8, 13, 24, 9], size: 18pt, bold: true, shadow: {offset: 0.8, blur: 1, color: "#e70"}}
