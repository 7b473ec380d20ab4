# No marks, with shared cuts.
show: sheets
deck:
  size: 20x28mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..4}}}
  print: {cut_file: none, paper: 64x90mm, marks: none}
