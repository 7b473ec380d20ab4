# Layers are painted in order, and a stack puts its own one after another. Lengths are in millimetres.
let:
  Inked: ${deckle.ink == "full"}
  Accent: "@color@"
  Letters: ${Inked and "white" or Accent}
  Edges: @ring@
layers:
  - {name: Ground, rect: bleed, fill: $Accent, when: $Inked}
@edges@
  - {name: Border, when: '${#Edges == 0}', outline: @2@, radius: @1.5@, stroke: $Letters, stroke_width: @0.5@}
  - box: @box@
    gap: @1.5@
    valign: middle
    min_scale: 30%
    allow: [safe-zone]
    stack:
      - {name: Title, text: '${card.name or ""}', font: Averia Serif GWF Bold, size: 20pt, min_size: 6pt, color: $Letters, align: center}
      - {name: Picture, when: '${card.picture}', image: '../art/${card.picture}', fit: contain, grow: 1}
      # Every other field of the card gets a line.
      - name: Fields
        for: {Field: '${keys(typed)}'}
        when: '${not contains({"name", "picture", "qty", #Edges > 0 and "edges"}, Field)}'
        text: ${typed[Field]}
        size: 12pt
        min_size: 6pt
        color: $Letters
        align: center
---
let:
  Inked: ${deckle.ink == "full"}
  Accent: "@color@"
  Letters: ${Inked and "white" or Accent}
layers:
  - {name: Ground, rect: bleed, fill: $Accent, when: $Inked}
  - {name: Edge, outline: @3@, radius: @1.5@, stroke: $Letters, stroke_width: @1@}
  - {name: Ornament, polygon: 4, box: [32%, 32%, 36%, 36%], fill: $Letters}
