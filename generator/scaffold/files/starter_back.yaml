# yaml-language-server: $schema=../schemas/template.json
layers:
  - {rect: bleed, fill: {radial: ["#39465c", "#1c2028"]}, when: '${deckle.ink == "full"}'}
  - {rect: [5, 5, 53.5, 78.9], radius: 3, stroke: "#d9b45b", stroke_width: 0.6}
  - path: M 0 3 L 3 0 L 6 3 L 3 6 Z
    for: {y: [20, 62.9]}
    box: [28.75, $y, 6, 6]
    fill: "#d9b45b"
  - text: @name@
    markup: false
    box: [8, 30, 47.5, 28.9]
    font: @bold@
    size: 20pt
    min_size: 6pt
    color: ${deckle.ink == "full" and "#fbf6ea" or "black"}
    align: center
    valign: middle
