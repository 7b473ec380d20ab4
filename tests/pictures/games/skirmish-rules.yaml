# The first page of the rulebook.
deck: decks/skirmish.yaml
show: rules
