# A heading over a line, room for a picture, and a paragraph. Takes `title`, `body` and its `top`.
layers:
  - {text: $title, box: [0, 0, 100%, 6.5], font: Averia Serif GWF Bold, size: 14pt, color: $accent}
  - {rect: [0, 6.4, 100%, 0.3], fill: $accent}
  - {text: $body, box: [0, $top%, 100%, "${100 - top}%"], size: $body_size, line_height: 1.25, color: $ink}
