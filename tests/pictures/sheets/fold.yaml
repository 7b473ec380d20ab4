# Fronts and backs face each other across a dashed line.
show: sheets
deck:
  size: 20x28mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..3}}}
  print: {paper: 100x100mm, layout: fold}
