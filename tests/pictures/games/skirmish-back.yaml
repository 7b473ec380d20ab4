# A card's back.
deck: decks/skirmish.yaml
card: base/spell/Ebb-Tide-1
show: back
