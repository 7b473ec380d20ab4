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
  - {name: Ground, rect: bleed, fill: "#a5c866", when: '${deckle.ink == "full"}'}
  - {name: Grass, use: art.yaml, with: {art: grass}, box: bleed}

  # Flowers and tufts near the edges, clear of the figure, the fences and the set mark.
  # They are round, so each turns within its own square: `item_rotate` would claim room for the corners too.
  - name: Flowers
    scatter:
      - {use: art.yaml, with: {art: "flower-${random(3)}"}, for: {flower: 1..$plants}, rotate: "${random(360)}"}
      - {use: art.yaml, with: {art: "tuft-${random(3)}"}, for: {tuft: 1..$plants}, rotate: "${random(360)}"}
    let: {plants: "${5 - (#keys(sides) + 1) // 2}"}
    box: [1, 1, 46, 46]
    item: [4.2, 4.2]
    item_scale: [0.75, 1]
    cohesion: 0.1
    avoid:
      - [11.5, 11.5, 23, 23]
      - [15, 8, 16, 30]
      - [8, 15, 30, 16]
      - ${sides.top and {0, 0, 46, 5.2} or false}
      - ${sides.right and {40.8, 0, 5.2, 46} or false}
      - ${sides.bottom and {0, 40.8, 46, 5.2} or false}
      - ${sides.left and {0, 0, 5.2, 46} or false}
      - ${marked and {36, 36, 4.5, 4.5}}

  - {name: Fences, use: art.yaml, with: {art: fence-$fences}, box: bleed, when: '${fences ~= "none"}'}

  # The figure, if there is one.
  - name: Sheep
    use: art.yaml
    when: ${figure == "sheep"}
    with: {art: sheep-$breed}
    box: [9.5, 9.5, 29, 29]
    rotate: ${random(360)}
  - name: Sheeple
    use: art.yaml
    when: ${figure == "sheeple"}
    with: {art: "sheeple-${player_colors[player]}"}
    box: [9, 9, 30, 30]
    rotate: ${random(-25, 25)}
  - name: Figure
    use: art.yaml
    when: ${contains({"wolf", "tree", "pond", "house"}, figure)}
    with: {art: $figure}
    box: [10, 10, 28, 28]
    rotate: ${90 * random(4)}

  - {name: Set mark, use: art.yaml, with: {art: mark-wool-wolves}, box: [37.2, 37.2, 4, 4], when: $marked}
