# The panel behind the text.
layers:
  - {image: ../../art/skirmish/parchment.jpg, fit: stretch, when: $full}
  - {rect: , stroke: $trim, stroke_width: 0.4}
