# The edge of the bleed in grey, the trim in red and the safe zone in dashed blue.
show: preview
flags: 1 --guides
deck:
  size: 20x28mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..1}}}
