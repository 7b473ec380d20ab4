layers:
  - use: panel.yaml
    with:
      set: operations
      title: Operations
      width: 67
      body: >
        Shuffle these specials in before you lay the row. Place one by its number, like medicine.
        **Once** (top): do what the card says as you place it. **Lasting** (bottom): its rule holds for all while it
        is in the pyramid. A special cannot be revealed to swap. On a path it is a wrong card, but the two ends of
        a jump are free.
  - row:
      - for: {special: "${keys(specials)}"}
        when: ${(specials[special].lasting or false) == lasting}
        group:
          - {use: ../art.yaml, with: {art: special-$special}, box: [2.5, 0, 11, 11]}
          - {text: "${specials[special].title}", box: [-0.5, 11.5, 17, 7], size: 8pt, line_height: 1, color: $ink, align: center}
    for: {lasting: [false, true]}
    box: [74, "${lasting and 21.5 or 3.5}", 114, 18]
    item: [16, 18]
    gap: ${lasting and 3 or 0.3}
