# A page for each face, with its bleed: front, back, front, back.
show: sheets
deck:
  size: 0.75x1in
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..2}}}
  print: {layout: single}
