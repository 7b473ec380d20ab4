format: 1
layers:
  - {rect: bleed, fill: {linear: [white, "#cde"]}}
  - {ellipse: safe, stroke: navy, stroke_dasharray: [1, 2], opacity: 0.5}
  - {text: "**$num** ${card.kind or table.concat(needs)}", align: center, valign: middle}
  - scatter: [{image: dot.svg, tint: red, for: {n: 1..$num}}]
    item: [3, 3]
    item_rotate: heading
    clip: card
