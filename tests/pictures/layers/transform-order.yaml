# Flipped, then stretched along its pole, then turned: the pole lies on the bottom, the flag at the right.
layers:
  - {image: art/flag.svg, box: [12, 4, 16, 16], flip: horizontal, scale: [1, 2], rotate: 90}
