  card: {font: @font@, size: @7.5pt@, min_size: 6pt, align: center}
  title: {font: @serif@, size: @12pt@, bold: @bold@}
  number: {size: @12pt@, bold: @bold@, valign: middle}
  rules: {paragraph_gap: @0.5@}
  small: {size: @6pt@}
---
# The ground runs to the cut, so that tiles join. Lengths are in millimetres.
layers:
  - name: Ground
    when: $Inked
    box: bleed
    group:
      - {rect: , fill: $Tone}
      - {use: pattern.yaml, with: {Accent: white}}
  - {name: Picture, when: '${Inked and Picture ~= "" and PictureFit == "cover"}', image: $Picture, box: bleed, fit: cover@allow@}
@edges@
  - {name: Border, when: '${#Edges == 0}', outline: @1.5@, radius: @1.5@, stroke: '${Inked and "#fffaf0" or Accent}', stroke_width: @0.4@}
  - box: safe
    padding: '${deckle.edges ~= 4 and {math.max(0, deckle.height * 0.24 - 3), math.max(0, deckle.width * 0.26 - 3)} or #Edges > 0 and 4 or @0.5@}'
    gap: @1@
    min_scale: 50%
    align: center
    style: card
    let:
      Plate: ${Inked and "#fffaf0" or "white"}
    stack:
      - height: @6@
        width: 100%
        grow: 1
        group:
          - {name: Emblem, when: '${Picture == ""}', use: emblem.yaml, size: [100, 100], box: [26%, 4%, 48%, 96%]}
          - {name: Picture, when: '${Picture ~= "" and not (Inked and PictureFit == "cover")}', image: $Picture, fit: contain@allow@}
          - {name: Cost, text: $Cost, style: number, color: $Accent, box: [0, 0, auto, @8@], padding: [0, @2.8@], wrap: false,
             background: [{rect: , radius: 50%, fill: $Plate, stroke: $Accent}]}
          - name: Stats
            for: {Stat: '${Filled(Stats)}'}
            box: ['${Stat_index % 2 == 1 and "74%" or 0}', '${Stat_index // 2 * (@9@ + 1)}', 26%, auto]
            padding: @0.4@
            background: [{rect: , radius: @1.5@, fill: $Plate, stroke: $Accent}]
            stack:
              - {text: '${Stat.value}', style: number, color: $Accent}
              - {text: '${Stat.label}', style: small}
      - name: Label
        width: auto
        padding: [@1@, @3@]
        background: [{rect: , radius: @1.5@, fill: $Plate, stroke: $Accent}]
        stack:
          - {name: Title, text: '${Title ~= "" and Title or Type}', style: title, color: $Accent}
          - {name: Text, text: $Text, style: rules}
---
let:
  Words: @name@
  Inked: ${deckle.ink == "full"}
  Accent: "#5a4630"
layers:
  - name: Ground
    when: $Inked
    box: bleed
    group:
      - {rect: , fill: $Accent}
      - {use: pattern.yaml, with: {Accent: white}}
  - {name: Emblem, use: emblem.yaml, size: [100, 100], box: [25%, 12%, 50%, 50%]}
  - {name: Title, text: $Words, markup: false, padding: [0, @1.5@], style: card, font: @serif@,
     box: '${deckle.edges == 4 and {"14%", "67%", "72%", "20%"} or {"24%", "64%", "52%", "17%"}}',
     size: @13pt@, bold: @bold@, color: $Accent, valign: middle, background: [{rect: , radius: @1.5@, fill: white, stroke: $Accent}]}
