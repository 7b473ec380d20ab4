# A numbered face. It is orange beyond the trim, and its flag shows which way up it is.
layers:
  - {rect: bleed, fill: "#e70"}
  - {rect: card, fill: "#fd8", clip: card}
  - {image: flag.svg, box: [25%, 12%, 50%, 36%]}
  - {text: F$n, box: [0, 48%, 100%, 36%], font: Lato Bold, size: 12pt, align: center, valign: middle}
