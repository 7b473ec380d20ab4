# A piece of equipment.
deck: decks/skirmish.yaml
card: base/equipment/Muster-Horn-1
