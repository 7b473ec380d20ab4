# A small heading. Takes `label`, and `gilt` for dark letters on gold.
layers:
  - path: M0 1 L1 0 H11 L12 1 L11 2 H1 Z
    view_box: [0, 0, 12, 2]
    fill: ${not full and "white" or gilt and trim or side.dark}
    stroke: ${gilt and ink or trim}
    stroke_width: 0.35
  - text: ${label:upper()}
    font: Lato Bold
    size: 7pt
    letter_spacing: 12%
    color: ${gilt and ink or lettering}
    align: center
    valign: middle
