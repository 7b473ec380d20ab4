# The faction, and the card's number.
layers:
  - &small {text: "{${side.icon}} $faction", font: Lato Bold, size: 6.5pt, color: $trim, tint: $trim, valign: middle}
  - {<<: *small, text: "${deckle.index} / ${deckle.total}", align: right}
