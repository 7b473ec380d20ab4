# The text on parchment: a spell's trigger, the keywords, the abilities, and the flavour under them.
# Takes `inset`, the room around the text.
layers:
  - stack:
      - name: Trigger
        text: "{timing:Trigger}: $trigger"
        when: $trigger             # a skipped layer takes no room and no gap
        padding: [1.2, 1.8]
        background: [{rect: , radius: 1, fill: '${full and "#fffaf0"}', stroke: "${side.main}"}]
      - name: Abilities
        for: {paragraph: "${paragraphs_of(keywords, rules_text)}"}
        direction: right
        stack:
          - {text: "{${paragraph.icon}}", width: 3.8}
          - {text: "${paragraph.words}", grow: 1}
      - {path: M1 2 L2 1 L3 2 L2 3 Z, view_box: [0, 0, 4, 3], height: 0.7, fill: "#b08d4f", when: $flavour}
      - {name: Flavour, text: $flavour, style: flavour}
    style: rules
    padding: $inset
    gap: 1.2
    valign: middle
    min_scale: 80%                 # on a full card, all of it shrinks together
    background:
      - {image: ../../art/skirmish/parchment.jpg, fit: stretch, when: $full}
      - {rect: , stroke: $trim, stroke_width: 0.4}
