# The back of the second card.
show: back
card: base/a/2-1
deck:
  size: 20x28mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..2}}}
