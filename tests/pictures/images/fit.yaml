# A wide picture in tall boxes: contained, covering, and stretched.
layers:
  - {rect: [2, 3, 11, 18], fill: "#fd8"}
  - {rect: [14.5, 3, 11, 18], fill: "#fd8"}
  - {rect: [27, 3, 11, 18], fill: "#fd8"}
  - {image: art/scene.svg, box: [2, 3, 11, 18], fit: contain}
  - {image: art/scene.svg, box: [14.5, 3, 11, 18], fit: cover}
  - {image: art/scene.svg, box: [27, 3, 11, 18], fit: stretch}
