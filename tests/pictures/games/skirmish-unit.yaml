# A unit with two keywords and an ability, whose text shrinks to fit.
deck: decks/skirmish.yaml
card: base/unit/Marlin-Outrider-1
