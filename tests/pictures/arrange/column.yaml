# Three cells share the height equally, with gaps of 2 mm.
layers:
  - column:
      - {rect: , fill: "#e70"}
      - {rect: , fill: "#17d"}
      - {rect: , fill: "#2a6"}
    box: [3, 3, 34, 18]
    gap: 2
