# A PNG with a palette: an orange sun at the top left, and a green hill.
layers:
  - {image: art/palette.png, box: [2, 3, 36, 18]}
