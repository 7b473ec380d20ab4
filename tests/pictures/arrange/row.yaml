# Three cells share the width equally, with gaps of 2 mm.
layers:
  - row:
      - {rect: , fill: "#e70"}
      - {rect: , fill: "#17d"}
      - {rect: , fill: "#2a6"}
    box: [3, 3, 34, 18]
    gap: 2
