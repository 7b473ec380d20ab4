# A CMYK JPEG: an orange sun at the top left, and a green hill.
layers:
  - {image: art/cmyk.jpg, box: [2, 3, 36, 18]}
