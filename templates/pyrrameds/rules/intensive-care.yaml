layers:
  - direction: right
    valign: middle
    gap: 4
    padding: [2, 4, 2.5]
    background: [{use: frame.yaml}]
    stack:
      - use: panel.yaml
        grow: 1
        with:
          set: intensive-care
          title: Intensive Care
          body: >
            Mix in the cards with this mark before you deal. The flask and the syringe are new kinds of medicine. The **star**
            stands for any kind, both as medicine and as a need. A **?** has no number: it may be placed on any numbers,
            and is ignored when you compare a card that rests on it.
      - use: table.yaml
        size: 264x92mm
        width: 60
        with:
          examples:
            - {x: 0, y: 0, kind: purple, num: 3}
            - {x: 1, y: 0, kind: turquoise, num: "?"}
            - {x: 2, y: 0, kind: wildcard, num: 7}
            - {x: 3, y: 0, animal: mouse, needs: [purple, wildcard], num: 4}
