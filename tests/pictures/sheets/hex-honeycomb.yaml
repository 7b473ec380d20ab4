# Hexagons side to side, with one line on each cut that they share.
show: sheets
deck:
  size: 27.7x24mm
  front: art/front.yaml
  back: art/back.yaml
  shape: hex
  groups: {a: {each: {n: 1..9}}}
  print: {paper: 100x86mm, hexes: honeycomb}
