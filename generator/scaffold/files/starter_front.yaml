# yaml-language-server: $schema=../schemas/template.json
#
# Layers are painted in order. A box is [x, y, width, height], in millimetres from the top left.

# Which column goes where on the card.
let:
  shown_title: @title@
  shown_cost: @cost@
  shown_type: @category@
  shown_text: @text@
  shown_flavor: @flavor@
  shown_stats:@stats@
  shown_details:@details@
  has_stats: @any_stat@

  plain_font: @plain@
  bold_font: @bold@
  italic_font: @italic@
  accent: ${type_colors[shown_type] or "#0f6fa8"}
  picture_height: @picture_height@
  details_height: @details_height@
  text_height: ${(has_stats and 48 or 61) - (shown_flavor ~= "" and 8 or 0) - picture_height - details_height}

layers:
  - {rect: bleed, fill: "#22262e", when: '${deckle.ink == "full"}'}
  - {rect: safe, radius: 3, fill: '${deckle.ink == "full" and "#fbf6ea" or "white"}', stroke: $accent}

  # The title band, with the cost in a disc.
  - group: [{rect: [0, 0, 100%, 16], fill: $accent}]
    box: safe
    clip: 3
  - text: $shown_title
    box: [6, 5.2, '${shown_cost ~= "" and 40 or 51.5}', '${shown_type ~= "" and 7.3 or 11.6}']
    font: $bold_font
    size: 14pt
    min_size: 6pt              # long titles shrink to fit
    color: white
    valign: middle
  - {text: $shown_type, box: [6, 13, 40, 4.5], font: $italic_font, size: 9pt, min_size: 6pt, color: white}
  - when: $shown_cost
    box: [47.5, 6, 10, 10]
    group:
      - {ellipse: [0, 0, 100%, 100%], fill: white}
      - {text: $shown_cost, font: $bold_font, size: 16pt, min_size: 6pt, color: $accent, align: center, valign: middle}

  # Hills stand in for a picture. For your own, replace the group with:
  #   image: ../art/$picture.png
  #   fit: cover
  - box: [3, 19, 57.5, $picture_height]
    when: ${picture_height > 0 and deckle.ink == "full"}
    group:
      - {rect: [0, 0, 100%, 100%], fill: {linear: ["${accent}66", "${accent}11"]}}
      - {ellipse: ['${6 + #tostring(shown_title) * 11 % 38}', 3, 8, 8], fill: "#fffbe8"}
      - {path: M 0 5 Q 2 1 5 5 T 10 3 V 10 H 0 Z, view_box: [0, 0, 10, 10], fill: "${accent}55"}
      - {path: M 0 7 Q 3 10 6 7 T 10 7 V 10 H 0 Z, view_box: [0, 0, 10, 10], fill: "${accent}aa"}

  - text: $shown_text
    box: [6.5, '${21 + picture_height}', 50.5, $text_height]
    font: $plain_font
    size: 11pt
    min_size: 5pt
    color: "#22262e"
    align: center
    valign: middle
  - box: [6.5, '${21 + picture_height + text_height}', 50.5, $details_height]
    column:
      - for: {detail: $shown_details}
        when: ${detail.value}
        text: "@label@ ${detail.value}"
        font: $plain_font
        size: 9pt
        min_size: 4pt
        color: "#22262e"
        align: center
        valign: middle
  - text: $shown_flavor
    box: [6.5, '${has_stats and 61.5 or 74.5}', 50.5, 8]
    font: $italic_font
    size: 8.5pt
    min_size: 5pt
    color: "#5c5648"
    align: center
    valign: middle

  # A tile for each short column.
  - box: [6, 71, 51.5, 12]
    gap: 1.5
    row:
      - for: {stat: $shown_stats}
        when: ${stat.value}
        group:
          - {rect: [0, 0, 100%, 100%], radius: 2, fill: $accent}
          - text: ${stat.value}
            box: [0, 0.5, 100%, 7]
            font: $bold_font
            size: 15pt
            min_size: 6pt
            color: white
            align: center
            valign: middle
          - text: ${stat.label}
            box: [0, 7, 100%, 4.5]
            font: $plain_font
            size: 8pt
            min_size: 4pt
            color: white
            align: center
