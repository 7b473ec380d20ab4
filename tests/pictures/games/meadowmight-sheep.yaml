# A sheep in a corner of fences.
deck: decks/meadowmight.yaml
card: base/meadow/corner-sheep-4
