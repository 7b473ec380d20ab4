# A picture at the left, the centre and the right of its box.
layers:
  - {rect: [3, 2, 34, 6], fill: "#fd8"}
  - {rect: [3, 9, 34, 6], fill: "#fd8"}
  - {rect: [3, 16, 34, 6], fill: "#fd8"}
  - {image: art/scene.svg, box: [3, 2, 34, 6], align: left}
  - {image: art/scene.svg, box: [3, 9, 34, 6], align: center}
  - {image: art/scene.svg, box: [3, 16, 34, 6], align: right}
