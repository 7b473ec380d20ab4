# Backgrounds that fit a padded word, a text held to 16 mm, and a picture 7 mm tall.
layers:
  - {text: Owl, box: [3, 3, auto, auto], padding: [1, 3], background: [{rect: , fill: "#fd8"}]}
  - {text: Draw two more cards, box: [20, 3, auto, auto], max_width: 16, background: [{rect: , fill: "#fd8"}]}
  - {image: art/scene.svg, box: [3, 12, auto, 9], padding: 1, background: [{rect: , fill: "#fd8"}]}
