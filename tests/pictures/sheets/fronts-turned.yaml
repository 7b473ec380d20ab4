# Cards lie on their side, since more fit that way.
show: sheets
deck:
  size: 23x41mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..5}}}
  print: {paper: 100x90mm}
