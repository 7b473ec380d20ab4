# A flag as it is, then flipped horizontally, vertically and both ways.
layers:
  - row:
      - {image: art/flag.svg, flip: none}
      - {image: art/flag.svg, flip: horizontal}
      - {image: art/flag.svg, flip: vertical}
      - {image: art/flag.svg, flip: both}
