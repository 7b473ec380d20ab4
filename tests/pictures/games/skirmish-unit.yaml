# A unit with two keywords.
deck: decks/skirmish.yaml
card: base/unit/Marlin-Outrider-1
