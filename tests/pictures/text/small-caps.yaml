# Small capitals, regular and bold, on the baseline of the large ones and clear of each other.
layers:
  - {text: "Grand Marshal\n**Of the Fens**", box: [3, 3, 34, 18], font: Lato Small-Caps, size: 13pt}
