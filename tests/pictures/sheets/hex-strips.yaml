# Hexagons corner to corner, with every cut a straight line that runs past them all.
show: sheets
deck:
  size: 27.7x24mm
  front: art/front.yaml
  back: art/back.yaml
  shape: hex
  groups: {a: {each: {n: 1..5}}}
  print: {paper: 100x86mm, hexes: strips, marks: lines}
