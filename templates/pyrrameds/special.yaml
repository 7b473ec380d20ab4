# Takes `special`, a key of the deck's table `specials`, and `lasting` and `num`.
let:
  ink: ${deckle.ink == "low" and "black" or "#43281c"}
layers:
  # A one-off has a lamp and a lightning bolt; a lasting one has pillars and an endless knot.
  - use: frame.yaml
    with:
      scene: theatre-${lasting and "lasting" or "once"}
      color: ${lasting and "#27466b" or "#e3c08a"}
  - {name: Number, use: number.yaml, with: {size: 52}, box: [19.75, 16.3, 24, 18.8]}
  - {name: Picture, use: art.yaml, with: {art: special-$special}, box: [19.25, 35.6, 25, 24.6]}
  - name: Title
    text: ${specials[special].title}
    box: [8.75, 63.8, 46, 5.8]
    font: Averia Serif GWF Bold
    size: 13pt
    color: $ink
    align: center
    valign: middle
  - name: Text
    text: '**${lasting and "Lasting" or "Once"}:** ${specials[special].text}'
    box: [12, 69.8, 39.5, 11.4]
    size: 8.5pt
    min_size: 8pt
    color: $ink
    align: center
    valign: middle
  - {name: Set mark, use: set-mark.yaml, box: [51.6, 78, 4, 4]}
