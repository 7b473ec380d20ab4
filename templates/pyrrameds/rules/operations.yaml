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
          set: operations
          title: Operations
          body: >
            Shuffle these specials in before you lay the row. Place one by its number, like medicine.
            **Once** (top): do what the card says as you place it. **Lasting** (bottom): its rule holds for all while it
            is in the pyramid. A special cannot be revealed to swap. On a path it is a wrong card, but the two ends of
            a jump are free.
      - width: 114
        gap: 1.5
        stack:
          - for: {lasting: [false, true]}
            direction: right
            gap: 1.5
            stack:
              - for: {special: "${keys(specials)}"}
                when: ${(specials[special].lasting or false) == lasting}
                width: 15
                grow: 1
                stack:
                  - {use: ../art.yaml, with: {art: special-$special}, height: 11.5, padding: [0, 0, 0.8]}
                  - {text: "${specials[special].title}", style: caption, italic: false, line_height: 1, min_size: 6pt}
