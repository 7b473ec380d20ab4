# Cards share their cuts, and only the block has bleed.
show: sheets
deck:
  size: 20x28mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..4}}}
  print: {paper: 64x90mm, bleed: 2, bleed_on: outside}
