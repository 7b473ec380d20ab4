layers:
  - {rect: bleed, fill: ivory}
