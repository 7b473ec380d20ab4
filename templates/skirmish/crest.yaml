# The picture: the card's emblem on its faction's colours, with a pattern that tells the groups apart.
let:
  patterns: {unit: rays, equipment: lozenges, spell: rings}
layers:
  - when: $full
    clip: true
    group:
      - {rect: , fill: {radial: ["${side.bright}", "${side.main}", "${side.dark}"]}}
      - {image: "../../art/skirmish/${patterns[deckle.group]}.svg", fit: cover}
  - {rect: , stroke: $trim, stroke_width: 0.4}
  - name: Emblem
    box: [4%, 4%, 92%, 86%]
    let: {file: "../../art/skirmish/emblems/$emblem.svg"}
    group:
      # The same file, tinted, is the shadow.
      - {image: $file, box: [0.6, 0.8, 100%, 100%], tint: "${side.dark}", when: $full}
      - {image: $file, stylesheet: '${not full and "../../art/skirmish/low-ink.css"}'}
