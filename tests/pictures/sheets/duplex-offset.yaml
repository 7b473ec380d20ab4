# The backs and their marks move 2 mm right and 1 mm up.
show: sheets
deck:
  size: 24x31mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..5}}}
  print: {paper: 100x102mm, layout: duplex, back_offset: [2, -1]}
