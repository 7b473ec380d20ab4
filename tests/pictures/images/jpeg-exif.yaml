# A JPEG stored on its side, which EXIF turns upright: an orange sun at the top left, and a green hill.
layers:
  - {image: art/turned.jpg, box: [2, 3, 36, 18]}
