# A puzzle. Takes `rows`, `side`, `solution`, `stars`, `number`, `name` and `hint`.
let:
  ice: ${side == 4 and 61 or 66}      # its width
layers:
  - {use: landscape.yaml, with: {title: "$number. $name"}}
  - name: Meadow
    use: meadow.yaml
    with: {sheep: "${pieces_of(rows, 'ab')}", trails: {}}
    box: ["${(deckle.width - ice) / 2}", "${64 - ice / 2}", $ice, $ice]

  - name: Text box
    box: [6, 106, 76.9, 17]
    padding: [1, 3.5]
    gap: 0.6
    valign: middle
    background:
      - {rect: , radius: 2.5, fill: '${deckle.ink == "full" and "#fff6e0"}', stroke_width: 0.35}
    stack:
      - direction: right
        valign: middle
        gap: 0.4
        stack:
          - {name: Goal, text: "Perfect in {moves:${#solution}} moves", style: title, size: 13pt, grow: 1}
          - {name: Stars, use: art.yaml, with: {art: star}, for: {n: 1..$stars}, width: 4.6, height: 4.6}
      - {name: Hint, text: $hint, style: hint}
