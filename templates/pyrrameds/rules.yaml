# The rules page, 210x279.4 mm. The parts in rules/ see these variables too.
let:
  low: ${deckle.ink == "low"}
  ink: ${low and "black" or "#43281c"}
  accent: ${low and "black" or "#1f6f6b"}
  care: ${contains(deckle.sets, "intensive-care")}
  operations: ${contains(deckle.sets, "operations")}
  # The banner, the type and the pictures all grow into the room that absent expansions leave.
  spare: ${(care and 0 or 30) + (operations and 0 or 45)}
  banner: ${28 + 0.36 * spare}
  rest: ${155 + 0.64 * spare}
  body_size: ${8.5 + 0.02 * spare}pt
layers:
  - {use: rules/banner.yaml, box: [10, 9, 190, $banner]}

  - box: [10, "${banner + 12}", 190, $rest]
    group:
      - {use: rules/setup.yaml, box: [0, 0, 92, 46%]}
      - {use: rules/pyramid.yaml, box: [98, 0, 92, 46%]}
      - {use: rules/place.yaml, box: [0, 49%, 53, 51%]}
      - {use: rules/cure.yaml, box: [58, 49%, 76, 51%]}
      - {use: rules/swap.yaml, box: [139, 49%, 51, 51%]}

  - {use: rules/intensive-care.yaml, box: [10, "${banner + rest + 15}", 190, 27], when: $care}
  - {use: rules/operations.yaml, box: [10, 228, 190, 42], when: $operations}
