# One of the game's pictures, in the ink that was asked for. Takes `art`.
layers:
  - image: ../../art/meadowmight/$art.svg
    stylesheet: ${deckle.ink == "low" and "../../art/meadowmight/low-ink.css"}
