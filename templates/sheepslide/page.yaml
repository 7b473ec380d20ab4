# What lies under each page of the rules: a flock that slides past the foot of it.
let:
  full: ${deckle.ink == "full"}
layers:
  - box: [12, 174, 124, 26]
    clip: 3
    group:
      - {rect: , fill: {linear: ["#6db7e6", "#d5eefa", white]}, when: $full}
      - {use: art.yaml, with: {art: hills}, box: [0, -12.5, 124, 41.3]}
      - {ellipse: [25, 17, 74, 7.5], fill: "#b5e0f0", stroke: "#5f9fc4", when: $full}
      - row:
          - use: art.yaml
            for: {flock: '${deckle.page == 1 and {"a", "a", "b", "a"} or {"b", "a", "a"}}'}
            with: {art: sheep-$flock}
            rotate: ${flock_index % 3 * 12 - 12}
        box: [25, 9, 74, 14]
        item: 14
        gap: 1.5
  - {rect: [12, 174, 124, 26], radius: 3, stroke: '${full and "#1f5f94" or "black"}'}
