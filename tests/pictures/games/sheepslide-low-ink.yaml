# A puzzle of five squares a side, with low ink.
deck: decks/sheepslide.yaml
card: base/puzzle/Rambling-1
flags: --ink low
