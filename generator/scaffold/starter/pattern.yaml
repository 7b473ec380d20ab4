# yaml-language-server: $schema=../schemas/template.json
#
# A pale pattern that the Words choose. Each tile is an SVG path that ends 8 mm to the right of its start.
let:
  Tiles:
    - l8 -8 m0 8                                            # stripes
    - l8 -8 m-8 0 l8 8                                      # lattice
    - l4 -4 l4 4                                            # zigzag
    - q2 -3 4 0 t4 0                                        # waves
    - a4 4 0 0 0 8 0                                        # scales
    - m2 -4 h3 m-1.5 -1.5 v3 m4.5 2.5                       # crosses
    - m2 -4 a1.5 1.5 0 0 0 3 0 a1.5 1.5 0 0 0 -3 0 m6 4     # rings
    - h8 m-8 -4 h8 m-6 0 v4 m4 -4 v-4 m2 8                  # bricks
  Strip: ${(Choose(Words, Tiles) .. " "):rep(deckle.width // 8 + 1)}
layers:
  - when: ${deckle.ink == "full"}
    clip: true
    group:
      - {rect: , fill: $Accent, opacity: 8%}
      - for: {Row: '0..${deckle.height // 8 + 1}'}
        path: M0 ${Row * 8} $Strip
        stroke: $Accent
        stroke_width: 0.35
        opacity: 25%
