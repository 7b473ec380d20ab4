# The solution of a puzzle.
deck: decks/sheepslide.yaml
card: base/puzzle/Odd-One-Out-1
show: back
