# A bonus on a shield. Takes `icon`, `color`, and `bonus` as text.
layers:
  - path: M0 1 Q3 1 5 0 Q7 1 10 1 V7 Q10 10.5 5 12 Q0 10.5 0 7 Z
    view_box: [0, 0, 10, 12]
    fill: {linear: ['${full and color or "white"}', '${full and ink or "white"}']}
    stroke: $trim
    stroke_width: 0.5
  - text: ${bonus:gsub("-", "−")}     # a true minus is as wide as a plus
    box: [0, 0.8, 100%, 7]
    font: Lato Heavy
    size: 15pt
    color: $lettering
    stroke: ${full and ink}
    align: center
    valign: middle
  - {image: "../../art/skirmish/icons/$icon.svg", box: [0, 7.6, 100%, 3.5], tint: $trim}
