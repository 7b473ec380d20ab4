layers:
  - image: $art
    box: [5, 5, 30, 40]
    for: {how: [contain, cover, stretch], across: [left, center, right], down: [top, middle, center, bottom]}
    fit: $how
    align: $across
    valign: $down
  - {image: "${deckle.dir}/$art", box: [5, 50, 20, 20], tint: teal}
  - {image: star.svg, box: [30, 50, 20, 20], stylesheet: '${deckle.ink == "low" and "outlines.css"}'}
