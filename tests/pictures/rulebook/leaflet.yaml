# A title across two level columns: lists, two cards with captions, an example, and a table.
deck:
  rules: {from: art/leaflet.md, size: 120x110, columns: 2}
  params: {players: 2}
  icons: {star: art/flag.svg}
show: rules
layers:
  - {rect: bleed, fill: "#1a6fb0"}
  - {ellipse: [12, 4, 16, 16], fill: "#f5c542"}
