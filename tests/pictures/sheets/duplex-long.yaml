# Turned on the long edge, the backs are upright and run from right to left.
show: sheets
deck:
  size: 24x31mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..5}}}
  print: {paper: 100x102mm, layout: duplex, flip: long, sides: alternate}
