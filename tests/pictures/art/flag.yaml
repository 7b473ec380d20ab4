# A flag that fills its parent.
layers:
  - {image: flag.svg}
