# The words under or beside an example. Takes `words` and `align`.
layers:
  - {text: $words, font: Lato Italic, size: 8pt, color: $ink, align: $align, valign: middle}
