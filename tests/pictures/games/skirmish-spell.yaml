# A spell, which is mostly text.
deck: decks/skirmish.yaml
card: base/spell/Ebb-Tide-1
