# One of the game's pictures, in the ink that was asked for. Takes `art`.
layers:
  - image: ../../art/sheepslide/$art.svg
    stylesheet: ${deckle.ink == "low" and "../../art/sheepslide/low-ink.css"}
