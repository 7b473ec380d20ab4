# One card, drawn by its real template. Takes `example`, which has `num`, and `kind` or else `needs` and `animal`.
layers:
  - {rect: , radius: 5%, fill: white}
  - use: ${example.kind and "../medicine.yaml" or "../patient.yaml"}
    size: poker
    clip: 5%
    with:
      kind: ${example.kind}
      needs: ${example.needs}
      animal: ${example.animal}
      num: ${example.num}
      num_wildcard: ${example.num == "?"}
  - {rect: , radius: 5%, stroke: $ink, stroke_width: 0.7%}
