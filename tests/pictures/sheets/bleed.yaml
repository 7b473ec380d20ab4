# Each card has 2 mm of orange bleed, and marks of its own.
show: sheets
deck:
  size: 20x28mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..5}}}
  print: {bleed_on: all, paper: 96x98mm, bleed: 2}
