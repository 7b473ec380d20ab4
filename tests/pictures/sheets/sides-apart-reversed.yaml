# Both fronts, then the backs from last to first.
show: sheets
deck:
  size: 20x28mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..3}}}
  print: {paper: 64x60mm, layout: duplex, sides: apart-reversed}
