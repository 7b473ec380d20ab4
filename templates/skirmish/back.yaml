# One back for both factions, so that a face-down spell gives nothing away.
let:
  full: ${deckle.ink == "full"}
  trim: ${full and "#e3b95a" or "#1c1620"}
  line_art: ${not full and "../../art/skirmish/low-ink.css"}
layers:
  - {name: Ground, rect: bleed, fill: "#1c1620", when: $full}
  - name: Rays
    box: [3.5, 3.5, 56.5, 81.9]
    when: $full
    clip: true
    group:
      - {rect: , fill: {linear: ["#9c2220", "#2c1a30", "#155a85"]}}
      - {image: ../../art/skirmish/rays.svg, fit: cover}
  - {name: Frame, rect: [3.5, 3.5, 56.5, 81.9], stroke: $trim, stroke_width: 0.4}
  - {name: Flame, image: ../../art/skirmish/emblems/flame.svg, box: [0, 7.5, 100%, 27], stylesheet: $line_art}
  - {name: Wave, image: ../../art/skirmish/emblems/wave.svg, box: [0, 54.5, 100%, 27], stylesheet: $line_art}
  - name: Plate
    path: M0 1 L1 0 H11 L12 1 L11 2 H1 Z
    view_box: [0, 0, 12, 2]
    box: [5.5, 36.5, 52.5, 15.9]
    fill: ${full and "#1c1620"}
    stroke: $trim
    stroke_width: 0.6
  - name: Title
    text: Skirmish
    font: Averia Serif GWF Bold
    size: 27pt
    color: ${full and "#fff6dc" or trim}
    align: center
    valign: middle
