# A sheep in a corner of fences, with low ink.
deck: decks/meadowmight.yaml
card: base/meadow/corner-sheep-4
flags: --ink low
