# The seventh card starts a second sheet.
show: sheets
deck:
  size: 24x31mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..7}}}
  print: {paper: 100x88mm}
