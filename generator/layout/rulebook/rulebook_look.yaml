# How a rulebook looks, where its deck says nothing else.
styles:
  body:
    size: '${deckle.width < 90 and "7pt" or deckle.width < 160 and "9pt" or "10pt"}'
    color: "#1d2129"
    line_height: 1.33
  h1: {size: 250%, bold: true, color: "#17405e", line_height: 1.1, letter_spacing: -1%}
  h2: {size: 140%, bold: true, color: "#17405e", line_height: 1.15}
  h3: {size: 108%, bold: true, color: "#a3461f", line_height: 1.2}
  caption: {size: 88%, italic: true, color: "#4d5561", align: center, line_height: 1.2}
  table: {size: 93%, line_height: 1.2}
  quote: {color: "#4d5561"}
  code: {color: "#17405e", bold: true}
page:
  layers:
    - text: ${deckle.page}
      when: ${deckle.pages > 1}
      box: [0, '${deckle.height - math.min(11, deckle.height * 0.075)}', 100%, auto]
      style: body
      align: center
