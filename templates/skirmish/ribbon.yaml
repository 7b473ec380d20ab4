# The card's type, on a plate that fits the word. Equipment has dark letters on gold.
let:
  gilt: ${deckle.group == "equipment"}
layers:
  - align: center
    valign: bottom
    stack:
      - text: ${type:upper()}
        font: Lato Bold
        size: 7pt
        letter_spacing: 12%
        color: ${gilt and ink or lettering}
        padding: [0.8, 4.5]
        background:
          - path: M0 1 L1 0 H11 L12 1 L11 2 H1 Z
            view_box: [0, 0, 12, 2]
            fill: ${not full and "white" or gilt and trim or side.dark}
            stroke: ${gilt and ink or trim}
            stroke_width: 0.35
