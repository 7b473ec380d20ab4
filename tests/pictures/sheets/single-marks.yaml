# A page for one face, with crop marks around its bleed.
show: sheets
deck:
  size: 19.9x28mm
  front: art/front.yaml
  groups: {a: {each: {n: 1..1}}}
  print: {layout: single, marks: crop}
