# A disc in the colour `paint`, with a `label`.
layers:
  - {ellipse: , fill: $paint}
  - {text: $label, font: Lato Bold, size: 60%, align: center, valign: middle}
