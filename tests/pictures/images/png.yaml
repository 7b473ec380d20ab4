# A PNG: an orange sun at the top left, and a green hill.
layers:
  - {image: art/scene.png, box: [2, 3, 36, 18]}
