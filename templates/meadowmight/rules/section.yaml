# A heading over a line, and a paragraph. Takes `title` and `body`.
layers:
  - stack: [{text: $title, style: heading}, {rect: , height: 0.3, fill: $accent}, {text: $body, padding: [1.3, 0, 0]}]
