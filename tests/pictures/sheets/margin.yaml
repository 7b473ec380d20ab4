# Within a margin of 12 mm, the marks shrink and the footer is left out.
show: sheets
deck:
  size: 24x31mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..6}}}
  print: {paper: 100x88mm, margin: 12}
