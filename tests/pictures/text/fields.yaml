# A number, a word and a sum from the card: "3 wolves cost 6".
deck: {fields: {n: 3, kind: wolves}}
layers:
  - {text: "$n $kind cost ${n * 2}", box: [3, 3, 34, 18], size: 12pt}
