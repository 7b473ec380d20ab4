# The rules page, 210x279.4 mm. The parts in rules/ see these variables too.
let:
  low: ${deckle.ink == "low"}
  ink: ${low and "black" or "#43281c"}
  accent: ${low and "black" or "#1f6f6b"}
  care: ${contains(deckle.sets, "intensive-care")}
  operations: ${contains(deckle.sets, "operations")}
  picture: ${31 + (care and 0 or 6) + (operations and 0 or 9)}      # the height of the examples
layers:
  - box: [10, 9, 190, 261.4]
    style: body
    gap: ${operations and 3 or 5}
    min_scale: 62%        # the text shrinks to make room for expansions, or for a longer translation
    stack:
      - {use: rules/banner.yaml, height: 27, grow: 1}
      - {stack: [{use: rules/setup.yaml, width: 92}, {use: rules/pyramid.yaml, width: 92}], direction: right, gap: 6}
      - stack: [{use: rules/place.yaml, width: 53}, {use: rules/cure.yaml, width: 76}, {use: rules/swap.yaml, width: 51}]
        direction: right
        gap: 5
      - {use: rules/intensive-care.yaml, when: $care}
      - {use: rules/operations.yaml, when: $operations}
