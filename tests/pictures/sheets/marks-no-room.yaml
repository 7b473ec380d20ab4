# Cards that fill the printable width: the side marks lie on the art, each between white lines.
deck: {size: 25x15mm, groups: {a: {count: 4}}, print: {paper: 60x50mm}}
show: sheets
layers:
  - {rect: bleed, fill: "#124"}
