# The small badge by which an expansion is sorted out again.
layers:
  - use: art.yaml
    with: {art: "mark-${deckle.set}"}
    when: ${deckle.set == "intensive-care" or deckle.set == "operations"}
