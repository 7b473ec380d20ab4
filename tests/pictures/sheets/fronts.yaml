# Five fronts share their cuts, with crop marks and a footer.
show: sheets
deck:
  size: 24x31mm
  front: art/front.yaml
  back: art/back.yaml
  shape: rect
  groups: {a: {each: {n: 1..5}}}
  print: {paper: 100x88mm, layout: fronts, ink: full}
