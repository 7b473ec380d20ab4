# A fixed bar, then the rest shared 1 to 2; in the last part, the orange stops at its greatest width.
layers:
  - stack:
      - {rect: , height: 3, fill: "#2a6"}
      - {rect: , grow: 1, fill: "#17d"}
      - stack: [{rect: , grow: 1, max_width: 6, fill: "#e70"}, {rect: , grow: 1, fill: "#fd8"}]
        direction: right
        grow: 2
    box: [3, 3, 34, 18]
