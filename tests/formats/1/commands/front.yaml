layers:
  - {rect: bleed, fill: ivory}
  - {text: "${deckle.id}", box: safe, align: center, valign: middle}
