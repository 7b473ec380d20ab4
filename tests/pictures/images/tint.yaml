# An SVG and a PNG in one colour. The hill stays half transparent, and the JPEG becomes a block.
layers:
  - {image: art/flag.svg, box: [2, 5, 14, 14], tint: "#2a6"}
  - {image: art/cutout.png, box: [18, 2, 20, 10], tint: "#17d"}
  - {image: art/scene.jpg, box: [18, 14, 20, 8], tint: "#e70"}
