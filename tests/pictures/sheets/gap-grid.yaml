# Rounded cards, two by two, with uneven gaps and margins.
show: sheets
deck:
  size: 20x28mm
  front: art/front.yaml
  back: art/back.yaml
  corner: 3
  groups: {a: {each: {n: 1..4}}}
  print: {paper: 80x100mm, grid: 2x2, gap: [6, 2], margin: [12, 4, 4, 14], marks: lines, cut_file: svg}
