# One of the game's pictures, in the ink that was asked for. Takes `art`.
layers:
  - image: ../../art/pyrrameds/$art.svg
    stylesheet: ${deckle.ink == "low" and "../../art/pyrrameds/low-ink.css"}
