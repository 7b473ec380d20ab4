# The faction, and the card's number.
layers:
  - direction: right
    valign: middle
    padding: [0, 1]
    stack:
      - {text: "{${side.icon}} $faction", font: Lato Bold, size: 8pt, color: $lettering, tint: $trim, grow: 1}
      - {text: "${deckle.index} / ${deckle.total}", font: Lato Bold, size: 8pt, color: $lettering, align: right, grow: 1}
