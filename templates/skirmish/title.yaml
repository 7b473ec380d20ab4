# The name, between two marks of the faction.
layers:
  - {rect: , fill: {linear: ["${side.main}", "${side.dark}"]}, when: $full}
  - {rect: , stroke: $trim, stroke_width: 0.4}
  - {image: "../../art/skirmish/icons/${side.icon}.svg", box: [3.5%, 2.6, 93%, 3.8], tint: $trim, for: {edge: [left, right]}, align: $edge}
  - text: $name
    box: [12.5%, 0, 75%, 100%]
    font: Averia Serif GWF Bold
    size: 14pt
    min_size: 9pt
    wrap: false
    color: $lettering
    stroke: ${full and ink}
    align: center
    valign: middle
