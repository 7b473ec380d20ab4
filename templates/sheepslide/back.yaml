# The solution, as a picture of the meadow after each move. There is room for 12.
let:
  frame: ${#solution <= 6 and 37.5 or 26}     # its width
layers:
  - {use: landscape.yaml, with: {title: "Solution $number"}}
  - name: Moves
    grid:
      - {use: move.yaml, for: {move: "${story_of(rows, solution)}"}}
    box: [3.5, 23.5, 81.9, 100]
    item: [$frame, "${frame * 0.84}"]
    gap: [1.6, 2]
