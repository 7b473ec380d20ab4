layers:
  - {rect: safe, stroke: navy}
  - {ellipse: [0, 0, "${deckle.width / 10}", $depth], fill: gold}
  - {use: part.yaml, box: [10%, 10%, 80%, 80%], with: {depth: "${depth - 1}"}, when: "${depth > 1}"}
