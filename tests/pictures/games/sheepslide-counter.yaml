# A round counter.
deck: decks/sheepslide.yaml
card: base/counter/Black-1
