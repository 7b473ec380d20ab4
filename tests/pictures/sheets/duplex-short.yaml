# Turned on the short edge, the backs are upside down and run from the bottom.
show: sheets
deck:
  size: 24x31mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..5}}}
  print: {paper: 100x102mm, layout: duplex, flip: short}
