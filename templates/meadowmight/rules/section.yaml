# A heading over a line, and a paragraph. Takes `title` and `body`.
layers:
  - {text: $title, box: [0, 0, 100%, 6.5], font: Averia Serif GWF Bold, size: 14pt, color: $accent}
  - {rect: [0, 6.4, 100%, 0.3], fill: $accent}
  - {text: $body, box: [0, 8, 100%, 30], size: 9pt, line_height: 1.3, color: $ink}
