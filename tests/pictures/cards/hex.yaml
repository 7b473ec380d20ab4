# A hexagonal card.
deck: {size: 27.6x24mm, shape: hex}
layers:
  - {rect: bleed, fill: "#fd8"}
  - {image: art/flag.svg, box: [8, 6, 12, 12]}
