# A JPEG with one channel: the sun and hill in grey.
layers:
  - {image: art/grey.jpg, box: [2, 3, 36, 18]}
