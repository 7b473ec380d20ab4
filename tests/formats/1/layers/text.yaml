layers:
  - text: "**Bold**, *italic* and ***both***: pay 2{coin} or {étoile}.\nOffice \\*2*3\\* \\{x\\} <&%"
    box: [4, 4, 55, 22]
    for: {across: [left, center, right, justify], down: [top, middle, center, bottom]}
    align: $across
    valign: $down
    size: 12pt
  - {text: A line that has to shrink until it fits, box: [4, 28, 40, 6], size: 14pt, min_size: 6pt, wrap: false}
  - {text: "Spaced {coin}\nout", box: [4, 35, 55, 14], font: Averia Serif GWF Bold, size: 30%, color: navy, line_height: 1.25, letter_spacing: 5%, tint: red}
  - {text: "**raw** {coin}", box: [4, 50, 55, 6], font: Lato Light Italic, markup: false, letter_spacing: -0.1, line_height: 110%}
  - {text: Outlined, box: [4, 56, 25, 7], size: 4, color: white, stroke: black}
  - {text: Thicker, box: [32, 56, 25, 7], font: DejaVu Serif, color: white, stroke: black, stroke_width: 0.4}
  - {text: "İşık Άλφα Ёжик Քարտ ქართული 卡牌 カード・一", box: [4, 63, 55, 11], font: "Lato, DejaVu Sans, Droid Sans Fallback"}
  - {text: "بطاقة رقم 3 (קלף)", box: [4, 74, 55, 6], font: DejaVu Sans}
  - {text: "${deckle.index}/${deckle.total} ${deckle.width}×${deckle.height} ${deckle.sets} ${deckle.ink} $cost", box: [4, 80, 55, 5], size: 7pt}
  - {text: ""}
