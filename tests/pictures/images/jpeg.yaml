# A JPEG: an orange sun at the top left, and a green hill.
layers:
  - {image: art/scene.jpg, box: [2, 3, 36, 18]}
