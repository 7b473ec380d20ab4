# The rules page, with every expansion.
deck: decks/meadowmight.yaml
show: rules
flags: --sets all
