layers:
  - {rect: bleed, fill: "${random({'red', 'teal', 'navy', 'gold'})}"}
  - {text: $deckle_set, let: {deckle_set: "${deckle.set}"}, box: safe, color: white}
