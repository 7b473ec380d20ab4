# A heading over a line, an example, and a paragraph.
# Takes `title`, `caption` and `body`, and `examples` on a table of `size` (see table.yaml).
layers:
  - gap: 1.5
    stack:
      - stack: [{text: $title, style: heading}, {rect: , height: 0.3, fill: $accent}]
      - {use: table.yaml, size: $size, height: $picture}
      - {text: $caption, style: caption, padding: [0, 10%]}
      - {text: $body, paragraph_gap: 0.6}
