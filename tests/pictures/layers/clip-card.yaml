# A layer at 60% of its size, cut to the card's hexagon.
deck: {size: 27.6x24mm, shape: hex}
layers:
  - {rect: bleed, fill: "#e70", clip: card, scale: 0.6}
