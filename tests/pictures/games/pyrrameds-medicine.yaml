# A blue medicine, numbered 4.
deck: decks/pyrrameds.yaml
card: base/medicine/blue-3
