# The bleed stays white.
show: sheets
deck: {print: {layout: single}}
layers:
  - {image: art/scene.png, fit: stretch, extend: none}
