# Round tokens, whose bleed and cutting line follow the outline.
show: sheets
deck:
  size: 24x24mm
  front: art/front.yaml
  back: art/back.yaml
  shape: round
  groups: {a: {each: {n: 1..5}}}
  print: {paper: 100x86mm, bleed: 2}
