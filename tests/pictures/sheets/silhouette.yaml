# A square and two angles, clear of the cards.
show: sheets
deck:
  size: 20x28mm
  front: art/front.yaml
  back: art/back.yaml
  groups: {a: {each: {n: 1..6}}}
  print: {paper: 130x110mm, marks: silhouette, cut_file: dxf}
