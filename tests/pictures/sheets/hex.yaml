# Hexagonal tokens, whose bleed and cutting line follow the outline.
show: sheets
deck:
  size: 27.7x24mm
  front: art/front.yaml
  back: art/back.yaml
  shape: hex
  groups: {a: {each: {n: 1..4}}}
  print: {paper: 100x86mm, bleed: 2, hexes: grid}
