# A bonus on a shield. Takes `icon`, `bonus` and `color`.
layers:
  - path: M0 1 Q3 1 5 0 Q7 1 10 1 V7 Q10 10.5 5 12 Q0 10.5 0 7 Z
    view_box: [0, 0, 10, 12]
    fill: {linear: ['${full and color or "white"}', '${full and ink or "white"}']}
    stroke: $trim
    stroke_width: 0.5
  - text: $bonus               # a bare $name prints as it was typed, so +2 keeps its sign
    box: [0, 1, 100%, 7.5]
    font: Lato Heavy
    size: 16pt
    color: $lettering
    stroke: ${full and ink}
    align: center
    valign: middle
  - {image: "../../art/skirmish/icons/$icon.svg", box: [0, 8.3, 100%, 3.7], tint: $trim}
