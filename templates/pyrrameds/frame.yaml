# What every front has: a cream edge, a scene over a colour, and the corner index. Takes `scene` and `color`.
layers:
  - name: Ground
    when: ${deckle.ink == "full"}
    group:
      - {rect: bleed, fill: "#fdf4df"}
      - {rect: safe, fill: $color}
  - {name: Scene, use: art.yaml, with: {art: $scene}}
  - {name: Corner number, use: number.yaml, with: {size: 22}, box: [3.4, 4.2, 10, 8.8]}
