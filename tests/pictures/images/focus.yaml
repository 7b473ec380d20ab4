# The sun, then the peak, kept nearest the centre; and the sun enlarged.
layers:
  - {image: art/scene.png, box: [2, 3, 11, 18], focus: [22%, 35%]}
  - {image: art/scene.png, box: [14.5, 3, 11, 18], focus: [70%, 50%]}
  - {image: art/scene.svg, box: [27, 3, 11, 18], focus: [22%, 35%], zoom: 1.8}
