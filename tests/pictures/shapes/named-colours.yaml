# Every named colour, in alphabetical order.
layers:
  - grid:
      - rect:
        fill: $paint
        for:
          paint: [beige, black, blue, brown, cyan, gold, gray, green, grey, ivory, lime, magenta,
                  maroon, navy, olive, orange, pink, purple, red, silver, teal, turquoise, white, yellow]
    box: [2, 2, 36, 20]
    per_line: 6
