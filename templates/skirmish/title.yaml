# The name, between two marks of the faction.
layers:
  - direction: right
    valign: middle
    padding: [0, 2]
    gap: 1
    background:
      - {rect: , fill: {linear: ["${side.main}", "${side.dark}"]}, when: $full}
      - {rect: , stroke: $trim, stroke_width: 0.4}
    stack:
      - {image: "../../art/skirmish/icons/${side.icon}.svg", width: 3.8, tint: $trim}
      - name: Title
        text: $name
        grow: 1
        font: Averia Serif GWF Bold
        size: 14pt
        min_size: 9pt
        same_size: name            # the longest name sets the size on every card
        wrap: false
        color: $lettering
        stroke: ${full and ink}
        align: center
      - {image: "../../art/skirmish/icons/${side.icon}.svg", width: 3.8, tint: $trim}
