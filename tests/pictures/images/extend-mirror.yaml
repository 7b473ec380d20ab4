# The hill and the sun are mirrored in the bleed.
show: sheets
deck: {print: {layout: single}}
layers:
  - {image: art/scene.png, fit: stretch, extend: mirror}
