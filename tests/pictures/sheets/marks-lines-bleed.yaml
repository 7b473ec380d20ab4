# Every cut from end to end, just outside the trim.
show: sheets
deck:
  size: 20x28mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..5}}}
  print: {paper: 96x98mm, marks: lines, bleed: 2}
