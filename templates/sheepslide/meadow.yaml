# The board in `rows`. The box is the ice; the fence and gates reach outside it.
# Takes `sheep`, a list of pieces, and `trails`, the path along which each flock slid.
layers:
  # This box is the square at the fence's corner, so inside it 100% is one square.
  - box: ["${-100 / side}%", "${-100 / side}%", "${100 / side}%", "${100 / side}%"]
    group:
      - {use: art.yaml, with: {art: meadow-$side}, box: [0, 0, "${side + 2}00%", "${side + 2}00%"]}
      - for: {piece: '${pieces_of(rows, "o#")}'}
        use: art.yaml
        with: {art: '${piece.sign == "o" and "mud" or "rock-" .. piece_index % 2 + 1}'}
        box: ["${100 * piece.x}%", "${100 * piece.y}%", 100%, 100%]
      - for: {piece: '${pieces_of(rows, "AB")}'}
        use: art.yaml
        with: {art: "gate-${piece.sign:lower()}"}
        box: ["${100 * piece.x}%", "${100 * piece.y}%", 100%, 100%]
        scale: 2
        rotate: ${piece.y == 0 and 0 or piece.x == 0 and 270 or piece.y > side and 180 or 90}
      - for: {flock: "${keys(trails)}"}
        when: ${trails[flock]}
        path: ${trails[flock]}
        view_box: [-0.5, -0.5, 1, 1]
        stroke: ${deckle.ink == "low" and "gray" or flock == "a" and "#d5481c" or "#2e2830"}
        stroke_width: 15%
        stroke_linecap: round
      - for: {piece: $sheep}
        use: art.yaml
        with: {art: "sheep-${piece.sign}"}
        let:                            # one that is leaving stands in its gate, which is not a whole square deep
          x: ${math.max(0.3, math.min(piece.x, side + 0.7))}
          y: ${math.max(0.3, math.min(piece.y, side + 0.7))}
        box: ["${100 * x}%", "${100 * y}%", 100%, 100%]
        rotate: ${(piece.x + piece.y) % 2 * 14 - 7}
