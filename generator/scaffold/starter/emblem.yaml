# yaml-language-server: $schema=../schemas/template.json
#
# Stands in for a picture: a rosette that the Words choose, so that each card has its own.
let:
  Petals:
    - M0 0 Q-24 -26 0 -48 Q24 -26 0 0Z                        # leaf
    - M0 0 L-11 -17 L0 -49 L11 -17Z                           # point
    - M-2 0 V-28 A10 10 0 1 1 2 -28 V0Z                       # pin
    - M0 0 L-13 -44 L0 -36 L13 -44Z                           # pennant
    - M0 0 C-26 -14 -18 -42 10 -47 C-6 -34 14 -18 0 0Z        # flame
    - M0 -12 L-11 -30 L0 -48 L11 -30Z                         # gem
    - M0 -12 C-24 -36 -10 -54 0 -41 C10 -54 24 -36 0 -12Z     # heart
  Behind: ${Choose("behind" .. Words, Petals)}
  Petal: ${Choose("petal" .. Words, Petals)}
  Count: ${Choose("count" .. Words, {3, 5, 6, 7, 8})}
  Second: ${Choose("color" .. Words, {"#f2b134", "#f08f74", "#8fcb85", "#74bfe6", "#c9a0e2"})}
  Inked: ${deckle.ink == "full"}
layers:
  - {ellipse: , fill: white}
  - for: {N: 1..$Count}
    path: $Behind
    view_box: [-62, -62, 124, 124]
    rotate: ${360 * (N + 0.5) / Count}
    fill: $Second
    when: $Inked
  - for: {N: 1..$Count}
    path: $Petal
    view_box: [-54, -54, 108, 108]
    rotate: ${360 * N / Count}
    fill: ${Inked and Accent or "white"}
    stroke: ${Inked and "white" or Accent}
    stroke_width: 1
    stroke_linejoin: round
  - {ellipse: [41, 41, 18, 18], fill: $Second, stroke: white, stroke_width: 2.5}
