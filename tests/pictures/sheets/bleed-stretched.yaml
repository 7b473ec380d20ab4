# Bleed beyond what the template draws is filled with the art's edge.
show: sheets
deck:
  size: 0.75x1in
  front: art/front.yaml
  groups: {a: {each: {n: 1..1}}}
  print: {layout: single, bleed: 0.25in}
