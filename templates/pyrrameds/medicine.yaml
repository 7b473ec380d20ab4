# Takes `kind`, and `num` or `num_wildcard`.
let:
  icon: ${medicine[kind].icon}
layers:
  - {use: frame.yaml, with: {scene: pyramid, color: "${medicine[kind].color}"}}
  - {name: Corner medicine, use: art.yaml, with: {art: $icon}, box: [4.4, 14, 8, 8]}
  - {name: Number, use: number.yaml, with: {size: 68}, box: [16.75, 29, 30, 24.6]}
  - {name: Medicine, use: art.yaml, with: {art: $icon}, box: [19.75, 57.2, 24, 24]}
  - {name: Set mark, use: set-mark.yaml, box: [55.7, 80.6, 4, 4]}
