  card: {font: @font@, size: @9pt@, min_size: 6pt, color: "#26211c", align: center}
  title: {font: @serif@, size: @19pt@, bold: @bold@}
  number: {font: @serif@, size: @15pt@, bold: @bold@, valign: middle}
  label: {size: @7.5pt@, bold: @bold@, letter_spacing: 18%}
  rules: {font: @serif@, size: @14pt@, bullets: true, paragraph_gap: @1.5@}
  flavor: {italic: @italic@, color: "#5e564c"}
  small: {size: @6.5pt@}
---
# The words have the card to themselves, between two rules. Lengths are in millimetres.
layers:
  - {name: Paper, rect: bleed, fill: "#fcf7ea", when: $Inked}
  - name: Frame
    group:
      - {outline: 3, radius: @2.5@, stroke: $Accent, stroke_width: @0.7@}
      - {outline: '${3 + @1.2@}', radius: @1.4@, stroke: $Accent, stroke_width: 0.2}
  - box: safe
    padding: [@4.5@, @4@, @4@]
    gap: @2@
    min_scale: 40%
    style: card
    stack:
      - {name: Type, text: '${Joined(Type, Suit)}', style: label, color: $Accent}
      - {name: Title, text: $Title, style: title}
      - name: Ornament
        height: @2.4@
        group:
          - {rect: [12%, 46%, 30%, 8%], fill: $Accent}
          - {polygon: 4, fill: $Accent}
          - {rect: [58%, 46%, 30%, 8%], fill: $Accent}
      - {name: Picture, when: $Picture, image: $Picture, height: @18@, fit: contain@allow@}
      - {group: [], grow: 1}
      - {name: Text, text: $Text, style: rules}
      - name: Details
        for: {Detail: '${Filled(Details)}'}
        stack:
          - {text: '${Detail.label}', style: label, color: $Accent}
          - {text: '${Detail.value}'}
      - {name: Flavour, text: $Flavor, style: flavor}
      - {group: [], grow: 1}
      - name: Stats
        item: ['${(deckle.width - 6 - @8@) / StatsPerLine - 0.1}', '${math.max(@8.5@, 7)}']
        row:
          - for: {Stat: '${Filled(Stats)}'}
            group:
              - {text: '${Stat.value}', box: [0, 0, 100%, 62%], style: number, color: $Accent}
              - {text: '${Stat.label}', box: [0, 62%, 100%, 38%], style: small}
      - align: center
        stack:
          - {name: Cost, text: $Cost, style: number, color: $Accent, height: @8@, padding: [0, @2.6@], wrap: false,
             background: [{rect: , radius: 50%, stroke: $Accent, stroke_width: @0.4@}]}
      - {name: Footer, text: $Footer, style: small}
---
let:
  Words: @name@
  Inked: ${deckle.ink == "full"}
  Accent: "#7a2a2a"
  Letters: ${Inked and "#fcf7ea" or Accent}
layers:
  - {name: Paper, rect: bleed, fill: $Accent, when: $Inked}
  - name: Frame
    group:
      - {outline: 4, radius: @2.5@, stroke: $Letters, stroke_width: @0.7@}
      - {outline: '${4 + @1.2@}', radius: @1.4@, stroke: $Letters, stroke_width: 0.2}
  - {name: Ornament, for: {Down: [22%, 74%]}, polygon: 4, box: [0, $Down, 100%, 4%], fill: $Letters}
  - {name: Title, text: $Words, markup: false, box: [14%, 30%, 72%, 40%], style: card, font: @serif@, size: @26pt@,
     bold: @bold@, color: $Letters, valign: middle}
