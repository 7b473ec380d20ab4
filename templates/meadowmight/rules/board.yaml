# An example, drawn by the real tile template. Takes `tiles`, a list in reading order, `columns` and `side`.
# A tile has `fences` or is `face_down`. It may have `turn` (degrees), `sheep` (a breed), `player`, `figure` and `mark`.
layers:
  - grid:
      - for: {tile: $tiles}
        group:
          - use: ${tile.face_down and "../back.yaml" or "../tile.yaml"}
            size: 48x48mm
            rotate: ${tile.turn or 0}
            with:
              fences: ${tile.fences}
              figure: ${tile.figure or tile.sheep and "sheep" or tile.player and "sheeple" or "none"}
              breed: ${tile.sheep}
              player: ${tile.player}
          - {rect: , stroke: $accent, stroke_width: 0.15}
          - {use: mark.yaml, with: {mark: "${tile.mark}"}, box: [66%, 66%, 30%, 30%], when: "${tile.mark}"}
    per_line: $columns
    item: $side
