# The back of front.yaml. It is green beyond the trim.
layers:
  - {rect: bleed, fill: "#2a6"}
  - {rect: card, fill: "#bdf"}
  - {image: flag.svg, box: [25%, 12%, 50%, 36%]}
  - {text: B$n, box: [0, 48%, 100%, 36%], font: Lato Bold, size: 12pt, align: center, valign: middle}
