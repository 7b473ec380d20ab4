# The flag as it is, and restyled as a green outline.
layers:
  - {image: art/flag.svg, box: [2, 3, 18, 18]}
  - {image: art/flag.svg, box: [20, 3, 18, 18], stylesheet: art/outlines.css}
