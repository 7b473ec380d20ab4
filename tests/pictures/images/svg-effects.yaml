# An SVG's blur, and its mask that cuts a hole.
layers:
  - {image: art/effects.svg}
