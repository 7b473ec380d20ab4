# Layers are painted in order, and a stack puts its own one after another. Lengths are in millimetres.
layers:
  - box: safe
    clip: 3
    style: card
    let:
      Paint: ${deckle.ink == "full" and Tone or "white"}
      Letters: ${deckle.ink ~= "full" and Accent or Tone == Accent and "white" or "#202020"}
    stack:
      # The heading.
      - direction: right
        valign: middle
        gap: 2
        padding: [1.6, 2, 1.6, 3]
        background: [{rect: , fill: $Paint, stroke: $Accent}]
        stack:
          - grow: 1
            stack:
              - {text: $Title, style: title, color: $Letters, height: '${Type == "" and 9 or 6.4}'}
              - {text: '${Joined(Type, Suit)}', color: $Letters, size: '${Title == "" and 14 or 8.5}pt'}
          - {text: $Cost, style: number, color: $Accent, height: 9, max_width: 20, padding: [0, 3], wrap: false,
             background: [{rect: , radius: 50%, fill: white, stroke: $Accent}]}

      - grow: 1
        min_scale: 50%
        stack:
          # The picture takes the room that the text leaves.
          - height: $PictureRoom
            grow: 1
            group:
              - {when: '${Picture == "" or PictureFit == "contain"}', use: pattern.yaml}
              - {when: '${Picture == ""}', use: emblem.yaml, size: [100, 100], padding: [2, 13]}
              - {when: $Picture, image: $Picture, fit: $PictureFit, padding: '${PictureFit == "contain" and 2 or 0}'@allow@}
          - {rect: , height: 0.3, fill: $Accent}

          # The text, over an empty group that holds the room open.
          - group:
              - {group: [], height: $TextRoom}
              - padding: [2.6, 3, 2.4]
                gap: 1.4
                stack:
                  - {text: $Text, style: rules}
                  - for: {Detail: '${Filled(Details)}'}
                    direction: right
                    gap: 1.5
                    stack:
                      - {text: '${Detail.label}', style: label, color: $Accent, max_width: 28}
                      - {text: '${Detail.value}', grow: 1}
                  - {text: $Flavor, style: flavor}
                  - {group: [], grow: 1}
                  - item: ['${(deckle.width - 11) / StatsPerLine - 1}', 9]
                    gap: 1
                    row:
                      - for: {Stat: '${Filled(Stats)}'}
                        background: [{rect: , radius: 1.5, stroke: $Accent}]
                        group:
                          - {text: '${Stat.value}', box: [0, 0.6, 100%, 5.2], style: number, color: $Accent}
                          - {text: '${Stat.label}', box: [0, 5.7, 100%, 3], style: small}
                  - {text: $Footer, style: small, color: dimgray}

  - {rect: safe, radius: 3, stroke: $Accent, stroke_width: 0.6}
