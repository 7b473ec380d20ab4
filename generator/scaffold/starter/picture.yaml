# yaml-language-server: $schema=schemas/template.json
#
# The picture fills the card. Where it has too little bleed, its edge is drawn out.
format: 1
let:
  past: $@side@_bleed
  across: ${(card.@side@_turned and deckle.height or deckle.width) + 2 * past}
  down: ${(card.@side@_turned and deckle.width or deckle.height) + 2 * past}
layers:
  - image: $@field@
    box: ["${(deckle.width - across) / 2}", "${(deckle.height - down) / 2}", $across, $down]
    rotate: ${card.@side@_turned and 90 or 0}
    fit: ${card.@side@_fit or "cover"}
    extend: stretch
