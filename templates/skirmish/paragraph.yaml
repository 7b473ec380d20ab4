# Rules text, with its icons in the faction's colour. Takes `words`.
layers:
  - {text: $words, size: 9pt, min_size: 7pt, color: $ink, tint: "${side.main}", align: center, valign: middle}
