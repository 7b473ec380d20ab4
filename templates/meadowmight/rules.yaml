# The rules page, 210x279.4 mm. The parts in rules/ see these variables too.
let:
  low: ${deckle.ink == "low"}
  ink: ${low and "black" or "#3b2618"}
  accent: ${low and "black" or "#47702f"}
  wolves: ${contains(deckle.sets, "wool-wolves")}
  banner: ${wolves and 35 or 76}      # it takes the room that the expansion leaves
layers:
  - {use: rules/banner.yaml, box: [10, 9, 190, $banner]}

  - box: [10, "${banner + 12}", 190, 181]
    group:
      - {use: rules/setup.yaml, box: [0, 0, 92, 51]}
      - {use: rules/meadows.yaml, box: [98, 0, 92, 51]}
      - {use: rules/turn.yaml, box: [0, 53, 190, 59]}
      - {use: rules/contest.yaml, box: [0, 114, 92, 66]}
      - {use: rules/scoring.yaml, box: [98, 114, 92, 66]}

  - {use: rules/wool-wolves.yaml, box: [10, 229.5, 190, 41], when: $wolves}
