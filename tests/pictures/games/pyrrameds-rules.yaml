# The rules page, with every expansion.
deck: decks/pyrrameds.yaml
show: rules
flags: --sets all
