# A spell, laid out 88.9 mm wide and 63.5 mm high.
layers:
  - {use: crest.yaml, box: [3.5, 12.5, 37, 43.6]}
  - {use: title.yaml, box: [3.5, 3.5, 81.9, 9]}
  - {use: parchment.yaml, box: [40.5, 12.5, 44.9, 43.6]}
  - {use: ribbon.yaml, box: [49.7, 14.5, 26.5, 5], with: {label: Trigger, gilt: false}}
  - {use: paragraph.yaml, box: [43, 20, 39.9, 10], with: {words: $trigger}}
  - {use: ribbon.yaml, box: [49.7, 31, 26.5, 5], with: {label: Effect, gilt: false}}
  - {use: paragraph.yaml, box: [43, 36.5, 39.9, 11.5], with: {words: $rules_text}}
  - {use: flavour.yaml, box: [43, 48.5, 39.9, 6.8]}
  - {use: ribbon.yaml, box: [12, 50, 20, 4.6], with: {label: $type, gilt: false}}
  - {use: footer.yaml, box: [4.5, 56.9, 79.9, 3.4]}
