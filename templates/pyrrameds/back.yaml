# One back for every set, so that a hand gives nothing away.
layers:
  - {name: Background, use: art.yaml, with: {art: back}, box: bleed}
  - name: Title
    text: Pyrrameds
    box: [7.7, 12.7, 48.1, 11.1]
    font: Averia Serif GWF Bold
    size: 24pt
    color: ${deckle.ink == "low" and "black" or "#43281c"}
    align: center
    valign: middle
