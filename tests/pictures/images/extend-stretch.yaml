# The edge of the picture runs straight out through the bleed.
show: sheets
deck: {print: {layout: single}}
layers:
  - {image: art/scene.png, fit: stretch, extend: stretch}
