# A picture at the top, the middle and the bottom of its box.
layers:
  - {rect: [2, 3, 11, 18], fill: "#fd8"}
  - {rect: [14.5, 3, 11, 18], fill: "#fd8"}
  - {rect: [27, 3, 11, 18], fill: "#fd8"}
  - {image: art/scene.svg, box: [2, 3, 11, 18], valign: top}
  - {image: art/scene.svg, box: [14.5, 3, 11, 18], valign: middle}
  - {image: art/scene.svg, box: [27, 3, 11, 18], valign: bottom}
