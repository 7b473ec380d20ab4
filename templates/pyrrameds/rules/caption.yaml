# The words under an example. Takes `words`.
layers:
  - {text: $words, font: Lato Italic, size: 8pt, color: $ink, align: center}
