# One variable font: light, then between two of its named weights, then very heavy and slanted.
layers:
  - {text: Weight 250, box: [3, 3, 34, 6], font: Inter @wght=250, size: 13pt}
  - {text: Weight 550, box: [3, 9, 34, 6], font: Inter @wght=550, size: 13pt}
  - {text: Italic 850, box: [3, 15, 34, 6], font: Inter Italic @wght=850, size: 13pt}
