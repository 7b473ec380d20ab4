# `cover` keeps the left, the centre and the right of a PNG.
layers:
  - {image: art/scene.png, box: [2, 3, 11, 18], fit: cover, align: left}
  - {image: art/scene.png, box: [14.5, 3, 11, 18], fit: cover, align: center}
  - {image: art/scene.png, box: [27, 3, 11, 18], fit: cover, align: right}
