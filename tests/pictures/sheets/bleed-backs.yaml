# The backs have bleed, and the fronts lie as far apart without it.
show: sheets
deck:
  size: 20x28mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..4}}}
  print: {paper: 70x96mm, layout: duplex, bleed: 2, bleed_on: backs}
