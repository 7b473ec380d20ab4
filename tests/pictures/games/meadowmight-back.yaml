# A tile's back.
deck: decks/meadowmight.yaml
card: base/meadow/corner-sheep-4
show: back
