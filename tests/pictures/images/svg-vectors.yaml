# An SVG's clipped gradient, and a ring styled by a class and copied by <use>.
layers:
  - {image: art/vectors.svg}
