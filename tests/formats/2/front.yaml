layers:
  - {text: "$motto $name $needs $price", box: [5, 5, 50, 40]}
  - {text: H, font: Blocks, box: [5, 50, 20, 20], size: 20pt}
  - {text: "${deckle.version}, ${deckle.design} of ${deckle.designs}", box: [5, 75, 50, 8]}
