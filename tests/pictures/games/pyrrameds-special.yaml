# The Emergency card from an expansion.
deck: decks/pyrrameds.yaml
card: operations/special/force-1
flags: --sets all
