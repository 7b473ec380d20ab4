  card: {font: @font@, size: @7pt@, min_size: 6pt, bold: @bold@, align: center, valign: middle}
  title: {size: @10pt@}
  number: {size: @11pt@, wrap: false}
  rules: {size: @6pt@}
---
# A counter is read at a glance: its name, its mark, and its numbers in the order of Stats. Lengths are in millimetres.
layers:
  - {name: Ground, rect: bleed, fill: $Accent, when: $Inked}
  - {name: Edge, outline: @0.6@, radius: @1@, stroke: $Accent, stroke_width: @0.5@, when: '${not Inked}'}
  - box: [7%, 6%, 86%, 87%]
    gap: @0.4@
    min_scale: 50%
    style: card
    # So small a piece cannot spare the usual 3 mm.
    allow: [safe-zone]
    let:
      Letters: ${Inked and "white" or Accent}
    stack:
      - {name: Title, text: '${Title ~= "" and Title or Type}', style: title, color: $Letters, line_height: 1}
      - height: @1@
        grow: 1
        group:
          - {name: Emblem, when: '${Picture == ""}', use: emblem.yaml, size: [100, 100]}
          - {name: Picture, when: $Picture, image: $Picture, fit: contain@allow@}
          - {name: Cost, text: $Cost, color: $Letters, box: [0, 0, auto, auto], wrap: false}
      - name: Stats
        when: ${#Filled(Stats) > 0}
        direction: right
        padding: [0, @0.5@]
        gap: @0.5@
        background: [{rect: , radius: @1@, fill: white, when: $Inked}]
        stack:
          - {for: {Stat: '${Filled(Stats)}'}, text: '${Stat.value}', style: number, color: $Accent, grow: 1}
---
let:
  Words: @name@
  Accent: "#4b5560"
layers:
  - {name: Ground, rect: bleed, fill: $Accent, when: '${deckle.ink == "full"}'}
  - {name: Emblem, use: emblem.yaml, size: [100, 100], box: [14%, 14%, 72%, 72%]}
