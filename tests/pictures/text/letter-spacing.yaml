# Letters as they are, spread by 1 mm, and tightened by 8%.
layers:
  - {text: Spacing, box: [3, 3, 34, 6], size: 12pt}
  - {text: Spacing, box: [3, 9, 34, 6], size: 12pt, letter_spacing: 1}
  - {text: Spacing, box: [3, 15, 34, 6], size: 12pt, letter_spacing: -8%}
