# The template's variables, one made from the other, give a bar twice as wide as it is tall.
let: {tall: 16, wide: "${tall * 2}"}
layers:
  - {rect: [4, 4, $wide, $tall], fill: "#e70"}
