# Snow under a sky that darkens as the puzzles get harder, and a sign. Takes `title` and `number`.
let:
  hour: ${math.min((number + 5) // 6, 4)}
  skies: [["#6db7e6", "#d5eefa"], ["#4f8fd0", "#ffe6b8"], ["#5b4f9e", "#f7a98b"], ["#17224d", "#4a66a8"]]
layers:
  - name: Sky and snow
    when: ${deckle.ink == "full"}
    group:
      - {rect: bleed, fill: "#f2f7fb"}
      - {rect: [-3.2, -3.2, "${deckle.width + 6.4}", 24], fill: {linear: "${skies[hour]}"}}
      - {use: art.yaml, with: {art: snow}, box: [-3.55, -3.2, 96, 134]}
  - {name: Hills, use: art.yaml, with: {art: hills}, box: [-3.55, -3.2, 96, 32]}
  - {name: Sign, use: art.yaml, with: {art: sign}, box: [13.45, 2.6, 62, 19.4]}
  - {name: Title, text: $title, style: title, box: [19, 7.4, 50.9, 9.2], size: 16pt, min_size: 12pt, align: center, valign: middle}
