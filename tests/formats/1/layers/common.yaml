layers:
  - rect:
    <<: &common
      box: [10, 20, 30, $height]
      for: {turn: [none, horizontal, vertical, both], cut: [false, true, 2, ellipse, card]}
      let: {height: "${20 + turn_index}"}
      when: ${turn_index + cut_index ~= 4}
      rotate: ${15 * cut_index}
      scale: '${({0.5, "80%", {1, 0.7}, 1})[turn_index]}'
      flip: $turn
      opacity: '${({1, 0.5, "25%", 1})[turn_index]}'
      clip: $cut
  - {ellipse: , <<: *common}
  - {path: M0 0 L9 2 L3 8 Z, <<: *common}
  - {text: Text, <<: *common}
  - {image: star.svg, <<: *common}
  - {group: &two [{rect: [1, 1, 50%, 2], fill: red}, {ellipse: , stroke: blue}], <<: *common}
  - {row: *two, <<: *common}
  - {column: *two, <<: *common}
  - {grid: *two, <<: *common}
  - {scatter: *two, item: 4, <<: *common}
  - {use: part.yaml, with: {depth: 2}, size: mini-us, <<: *common}
  - {use: part.yaml, with: {depth: 3}}
