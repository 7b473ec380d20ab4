# yaml-language-server: $schema=../schemas/template.json
let:
  Words: @name@
  Accent: "#24507f"
layers:
  # A white margin hides a back that prints slightly off.
  - {use: pattern.yaml, box: [4, 4, '${deckle.width - 8}', '${deckle.height - 8}'], clip: 3,
     background: [{rect: , radius: 3, stroke: $Accent, stroke_width: 1.2}]}
  - {use: emblem.yaml, size: [100, 100], box: [20%, 18%, 60%, 40%]}
  - text: $Words
    markup: false
    box: [14%, 63%, 72%, 18%]
    padding: [1, 2]
    style: card
    size: 18pt
    bold: @bold@
    color: $Accent
    align: center
    valign: middle
    background: [{rect: , radius: 2, fill: white, stroke: $Accent}]
