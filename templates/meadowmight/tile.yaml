# Takes `fences` and `figure`; a sheep also has `breed`, and a Sheeple `player`.
let:
  fenced:
    none: {}
    one: {top: true}
    corner: {top: true, right: true}
    opposite: {top: true, bottom: true}
    three: {top: true, right: true, left: true}
    four: {top: true, right: true, left: true, bottom: true}
  sides: ${fenced[fences]}
  marked: ${deckle.set == "wool-wolves"}
layers:
  - {rect: bleed, fill: "#a5c866", when: '${deckle.ink == "full"}'}
  - {use: art.yaml, with: {art: grass}, box: bleed}

  # A few flowers and tufts near the edges, clear of the fences, the figure and the set mark.
  - scatter:
      - {use: art.yaml, with: {art: "flower-${random(3)}"}, for: {flower: "${sides.left and {1} or {1, 2}}"}}
      - {use: art.yaml, with: {art: "tuft-${random(3)}"}, for: {tuft: "${sides.bottom and {1} or {1, 2}}"}}
    item: [3.4, 3.4]
    item_rotate: random
    item_scale: [0.85, 1]
    cohesion: 0.15
    avoid:
      - [12, 12, 24, 24]
      - [16, 7, 16, 34]
      - [7, 16, 34, 16]
      - ${sides.top and {0, 0, 48, 6} or false}
      - ${sides.right and {42, 0, 6, 48} or false}
      - ${sides.bottom and {0, 42, 48, 6} or false}
      - ${sides.left and {0, 0, 6, 48} or false}
      - ${marked and {37, 37, 5, 5}}

  - {use: art.yaml, with: {art: fence-$fences}, box: bleed, when: '${fences ~= "none"}'}

  - use: art.yaml
    when: ${figure == "sheep"}
    with: {art: sheep-$breed}
    box: [11, 11, 26, 26]
    rotate: ${random(360)}
  - use: art.yaml
    when: ${figure == "sheeple"}
    with: {art: "sheeple-${player_colors[player]}"}
    box: [9, 9, 30, 30]
    rotate: ${random(-25, 25)}
  - use: art.yaml
    when: ${contains({"wolf", "tree", "pond", "house"}, figure)}
    with: {art: $figure}
    box: [10, 10, 28, 28]
    rotate: ${90 * random(4)}

  - {use: art.yaml, with: {art: mark-wool-wolves}, box: [37.5, 37.5, 3.5, 3.5], when: $marked}
