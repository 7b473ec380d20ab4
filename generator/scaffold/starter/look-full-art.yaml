  card: {font: @font@, size: @8.5pt@, min_size: 6pt}
  title: {font: @serif@, size: @15pt@, bold: @bold@, valign: middle}
  number: {font: @serif@, size: @16pt@, bold: @bold@, align: center, valign: middle}
  label: {size: @7.5pt@, bold: @bold@, letter_spacing: 6%}
  rules: {size: @9.5pt@, bullets: true, paragraph_gap: @0.8@}
  flavor: {italic: @italic@}
  small: {size: @6.5pt@, align: center}
---
# The picture fills the card, and two plates lie on it. Lengths are in millimetres.
layers:
  - let:
      Plate: ${Inked and "#15161ce0" or "white"}
      Letters: ${Inked and "#fdf8ec" or "black"}
      Trim: ${Inked and "#e8c877" or Accent}
      Covers: ${Inked and Picture ~= "" and PictureFit == "cover"}
    style: card
    group:
      - name: Background
        when: ${Inked and not Covers}
        box: bleed
        group:
          - {rect: , fill: {radial: [$Tone, $Accent, "#15161c"]}}
          - {use: pattern.yaml, with: {Accent: white}, opacity: 50%}
      - {name: Picture, when: $Covers, image: $Picture, box: bleed, fit: cover@allow@}

      - box: safe
        padding: @1@
        gap: @1.5@
        min_scale: 50%
        stack:
          - name: Heading
            direction: right
            valign: middle
            gap: @1.5@
            stack:
              - {name: Cost, text: $Cost, style: number, color: $Letters, height: @10@, max_width: @20@, padding: [0, @3.5@],
                 wrap: false, background: [{rect: , radius: 50%, fill: $Plate, stroke: $Trim, stroke_width: @0.5@}]}
              - {name: Title, text: $Title, style: title, color: $Letters, grow: 1, height: @10@, padding: [@0.5@, @3@],
                 background: [{rect: , radius: @2@, fill: $Plate, stroke: $Trim}]}

          # What shows between the plates, unless the picture lies under them.
          - height: @10@
            grow: 1
            group:
              - {name: Emblem, when: '${Picture == ""}', use: emblem.yaml, size: [100, 100], box: [14%, 5%, 72%, 90%]}
              - {name: Picture, when: '${Picture ~= "" and not Covers}', image: $Picture, fit: contain@allow@}

          - name: Text box
            padding: [@2.2@, @3@]
            gap: @1.2@
            background: [{rect: , radius: @2@, fill: $Plate, stroke: $Trim}]
            stack:
              - {name: Type, text: '${Joined(Type, Suit)}', style: label, color: $Trim}
              - {name: Text, text: $Text, style: rules, color: $Letters}
              - name: Details
                for: {Detail: '${Filled(Details)}'}
                direction: right
                gap: @1.5@
                stack:
                  - {text: '${Detail.label}', bold: @bold@, color: $Trim, max_width: @28@}
                  - {text: '${Detail.value}', color: $Letters, grow: 1}
              - {name: Flavour, text: $Flavor, style: flavor, color: $Letters}
              - name: Stats
                item: ['${(deckle.width - 6 - @8@) / StatsPerLine - 0.1}', '${math.max(@8.5@, 7)}']
                row:
                  - for: {Stat: '${Filled(Stats)}'}
                    group:
                      - {text: '${Stat.value}', box: [0, 0, 100%, 62%], style: number, color: $Letters}
                      - {text: '${Stat.label}', box: [0, 62%, 100%, 38%], style: small, color: $Trim}
              - {name: Footer, text: $Footer, style: small, color: $Letters}
---
let:
  Words: @name@
  Inked: ${deckle.ink == "full"}
  Accent: "#3b2f6b"
  Trim: ${Inked and "#e8c877" or Accent}
layers:
  - name: Background
    when: $Inked
    box: bleed
    group:
      - {rect: , fill: {radial: ["#5b4a9e", $Accent, "#15161c"]}}
      - {use: pattern.yaml, with: {Accent: white}, opacity: 40%}
  - {name: Frame, outline: 4, radius: @2@, stroke: $Trim, stroke_width: @0.6@}
  - {name: Emblem, use: emblem.yaml, size: [100, 100], box: [18%, 18%, 64%, 44%]}
  - {name: Title, text: $Words, markup: false, box: [12%, 66%, 76%, 20%], style: card, font: @serif@, size: @22pt@,
     bold: @bold@, color: $Trim, align: center, valign: middle}
