# A sheep that needs four medicines.
deck: decks/pyrrameds.yaml
card: base/patient/2
