# One card, drawn by its real template. Takes `example`, which has `num`, and `kind` or else `needs` and `animal`.
layers:
  - {rect: [0, 0, 100%, 100%], radius: 5%, fill: white}
  - use: ${example.kind and "../medicine.yaml" or "../patient.yaml"}
    size: poker
    clip: 5%
    with:
      kind: ${example.kind}
      needs: ${example.needs}
      animal: ${example.animal}
      num: ${example.num}
      num_wildcard: ${example.num == "?"}
  - {rect: [0, 0, 100%, 100%], radius: 5%, stroke: $ink, stroke_width: 0.7%}
