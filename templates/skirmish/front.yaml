# Every front: chooses the colours, which the other templates then see, and the layout.
let:
  full: ${deckle.ink == "full"}
  side: ${factions[faction]}
  ink: "#1c1620"
  trim: ${full and "#e3b95a" or side.main}
  lettering: ${full and "#fff6dc" or ink}
layers:
  - {name: Ground, rect: bleed, fill: $ink, when: $full}
  - {use: upright.yaml, when: '${deckle.group ~= "spell"}'}
  # A box of the card's size with its sides swapped, turned about their common centre.
  - {use: sideways.yaml, when: '${deckle.group == "spell"}', box: [-12.7, 12.7, 88.9, 63.5], rotate: -90}
