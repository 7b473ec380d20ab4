# Takes `animal`, `needs`, and `num` or `num_wildcard`.
let:
  in_order: ${sorted(needs, function(need) return medicine[need].order end)}
layers:
  - {use: frame.yaml, with: {scene: sickbay, color: "#bfe0d6"}}
  - {name: Animal, use: art.yaml, with: {art: $animal}, box: [13.75, 3.6, 36, 36]}
  - {name: Number, use: number.yaml, with: {size: 52}, box: [19.75, 36.2, 24, 18.8]}

  # The needs: small in the corner index, and large on the bed, in rows of up to 3, 2+2 or 3+2.
  - name: Corner needs
    column:
      - {use: art.yaml, with: {art: "${medicine[need].icon}"}, for: {need: $in_order}}
    box: [5.8, 13.6, 5.2, 28]
    item: [5.2, 5.2]
    gap: 0.5
    valign: top
  - name: Needs
    row:
      - {use: art.yaml, with: {art: "${medicine[need].icon}"}, for: {need: $in_order}}
    box: [10.75, 57.2, 42, 26.5]
    item: [13, 13]
    per_line: "${#needs == 4 and 2 or 3}"
    gap: [1.5, 0.5]

  - {name: Set mark, use: set-mark.yaml, box: [55.3, 4.4, 4, 4]}
