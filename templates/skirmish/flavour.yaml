# The flavour text, smaller and under a divider if the card has rules too.
let:
  has_rules: ${keywords ~= "" or rules_text ~= ""}
layers:
  - {path: M0 1 L10 0 L20 1 L10 2 Z, view_box: [0, 0, 20, 2], box: [30%, 0, 40%, 0.4], fill: "#b08d4f", when: $has_rules}
  - text: $flavour
    font: Averia Serif GWF Italic
    size: ${has_rules and 7.5 or 9}pt
    min_size: 6.5pt
    color: "#4d3b27"
    align: center
    valign: middle
