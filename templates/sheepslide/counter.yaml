# Both sides of a sheep's counter. Takes `flock`.
let:
  scarves: {a: "#d5481c", b: "#f7c531"}
layers:
  - {name: Ground, rect: bleed, fill: "${scarves[flock]}", when: '${deckle.ink == "full"}'}
  - {name: Disc, ellipse: [0.7, 0.7, 11.6, 11.6], fill: '${deckle.ink == "full" and "#dff2fa"}', stroke_width: 0.2}
  - {name: Sheep, use: art.yaml, with: {art: sheep-$flock}, box: [1.2, 1, 10.6, 10.6]}
