# The second player's Sheeple, fenced on three sides.
deck: decks/meadowmight.yaml
card: base/sheeple/2-three-1
