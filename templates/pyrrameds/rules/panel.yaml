# The frame, heading and paragraph of an expansion. Takes `set`, `title`, `body` and its `width`.
layers:
  - {rect: [0, 0, 100%, 100%], radius: 3, fill: '${low and "white" or "#eef6f1"}', stroke: $accent, stroke_width: 0.4}
  - {use: ../art.yaml, with: {art: mark-$set}, box: [4, 2.5, 6, 6]}
  - {text: $title, box: [12, 2, 60, 7], font: Averia Serif GWF Bold, size: 14pt, color: $accent, valign: middle}
  - {text: $body, box: [4, 9.5, $width, 30], size: 8.5pt, line_height: 1.25, color: $ink}
