# Each size of card gets its own sheet.
show: sheets
deck:
  front: art/front.yaml
  groups:
    tall: {size: 20x28mm, each: {n: 1..2}}
    square: {size: 18x18mm, each: {n: 3..4}}
  print: {paper: 64x62mm}
