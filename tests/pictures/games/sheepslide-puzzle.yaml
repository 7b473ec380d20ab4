# A five-star puzzle, with mud and both flocks.
deck: decks/sheepslide.yaml
card: base/puzzle/The-Thaw-1
