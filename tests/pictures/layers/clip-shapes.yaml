# A picture that is too large, cut to its box, to rounded corners and to an ellipse.
layers:
  - {group: [{image: art/scene.svg, scale: 4}], box: [2, 3, 11, 18], clip: true}
  - {group: [{image: art/scene.svg, scale: 4}], box: [14.5, 3, 11, 18], clip: 3}
  - {group: [{image: art/scene.svg, scale: 4}], box: [27, 3, 11, 18], clip: ellipse}
