# A sheep that needs four medicines, with low ink.
deck: decks/pyrrameds.yaml
card: base/patient/2
flags: --ink low
