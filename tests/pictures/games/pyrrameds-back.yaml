# A card's back.
deck: decks/pyrrameds.yaml
card: base/patient/2
show: back
