  card: {font: @font@, size: @8.5pt@, min_size: 6pt}
  title: {size: @14pt@, bold: @bold@, valign: middle}
  number: {size: @15pt@, bold: @bold@, align: center, valign: middle}
  label: {bold: @bold@}
  rules: {size: @text_size@, bullets: true, paragraph_gap: @0.8@}
  flavor: {italic: @italic@, color: dimgray}
  small: {size: @6.5pt@, align: center}
---
# Layers are painted in order, and a stack puts its own one after another. Lengths are in millimetres.
layers:
  - box: safe
    clip: @3@
    style: card
    let:
      Paint: ${Inked and Tone or "white"}
      Letters: ${not Inked and Accent or Tone == Accent and "white" or "#202020"}
    stack:
      - name: Heading
        direction: right
        valign: middle
        gap: @2@
        padding: [@1.6@, @2@, @1.6@, @3@]
        background: [{rect: , fill: $Paint, stroke: $Accent}]
        stack:
          - grow: 1
            stack:
              - {name: Title, text: $Title, style: title, color: $Letters, height: '${Type == "" and @9@ or @6.4@}'}
              - {name: Type, text: '${Joined(Type, Suit)}', color: $Letters, style: '${Title == "" and "title"}'}
          - {name: Cost, text: $Cost, style: number, color: $Accent, height: @9@, max_width: @20@, padding: [0, @3@],
             wrap: false, background: [{rect: , radius: 50%, fill: white, stroke: $Accent}]}

      - grow: 1
        min_scale: 50%
        stack:
          # The picture takes the room that the text leaves.
          - name: Picture
            height: $PictureRoom
            grow: 1
            group:
              - {when: '${Picture == "" or PictureFit == "contain"}', use: pattern.yaml}
              - {name: Emblem, when: '${Picture == ""}', use: emblem.yaml, size: [100, 100], box: [23%, 6%, 54%, 88%]}
              - {when: $Picture, image: $Picture, fit: $PictureFit, padding: '${PictureFit == "contain" and 2 or 0}'@allow@}

          # The text, over an empty group that holds the room open.
          - name: Text box
            group:
              - {group: [], height: $TextRoom}
              - {rect: , height: 0.3, fill: $Accent}
              - padding: [@2.9@, @3@, @2.4@]
                gap: @1.4@
                stack:
                  - {name: Text, text: $Text, style: rules}
                  - name: Details
                    for: {Detail: '${Filled(Details)}'}
                    direction: right
                    gap: @1.5@
                    stack:
                      - {text: '${Detail.label}', style: label, color: $Accent, max_width: @28@}
                      - {text: '${Detail.value}', grow: 1}
                  - {name: Flavour, text: $Flavor, style: flavor}
                  - {group: [], grow: 1}
                  - name: Stats
                    item: ['${(deckle.width - 6 - @5@) / StatsPerLine - @1@ - 0.1}', '${math.max(@9@, 7)}']
                    gap: @1@
                    row:
                      - for: {Stat: '${Filled(Stats)}'}
                        background: [{rect: , radius: @1.5@, stroke: $Accent}]
                        group:
                          - {text: '${Stat.value}', box: [0, 6%, 100%, 56%], style: number, color: $Accent}
                          - {text: '${Stat.label}', box: [0, 61%, 100%, 38%], style: small}
                  - {name: Footer, text: $Footer, style: small, color: dimgray}

  - {name: Frame, rect: safe, radius: @3@, stroke: $Accent, stroke_width: @0.6@}
---
let:
  Words: @name@
  Accent: "#24507f"
layers:
  # A white margin hides a back that prints slightly off.
  - {name: Pattern, use: pattern.yaml, box: [4, 4, '${deckle.width - 8}', '${deckle.height - 8}'], clip: @3@,
     background: [{rect: , radius: @3@, stroke: $Accent, stroke_width: @1.2@}]}
  - {name: Emblem, use: emblem.yaml, size: [100, 100], box: [20%, 18%, 60%, 40%]}
  - name: Title
    text: $Words
    markup: false
    box: [14%, 63%, 72%, 18%]
    padding: [@1@, @2@]
    style: card
    size: @18pt@
    bold: @bold@
    color: $Accent
    align: center
    valign: middle
    background: [{rect: , radius: @2@, fill: white, stroke: $Accent}]
