# The rules page, 210x279.4 mm. The parts in rules/ see these variables too.
let:
  low: ${deckle.ink == "low"}
  ink: ${low and "black" or "#3b2618"}
  accent: ${low and "black" or "#47702f"}
  wolves: ${contains(deckle.sets, "wool-wolves")}
layers:
  - box: [10, 9, 190, 261.4]
    style: body
    gap: 5.5
    min_scale: 80%        # a longer translation shrinks as a whole
    stack:
      - {use: rules/banner.yaml, height: "${wolves and 33 or 62}", grow: 1}
      - {stack: [{use: rules/setup.yaml, width: 92}, {use: rules/meadows.yaml, width: 92}], direction: right, gap: 6}
      - {use: rules/turn.yaml}
      - {stack: [{use: rules/contest.yaml, width: 92}, {use: rules/scoring.yaml, width: 92}], direction: right, gap: 6}
      - {use: rules/wool-wolves.yaml, when: $wolves}
