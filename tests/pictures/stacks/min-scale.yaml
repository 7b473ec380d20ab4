# The same stack twice. On the right it has less room, and both of its texts shrink.
deck: {size: 56x24mm}
layers:
  - stack: &texts [{text: Gift, size: 14pt, bold: true}, {text: "Draw two cards, then pass one."}]
    box: [3, 3, 24, 18]
    min_scale: 60%
    background: [{rect: , fill: "#fd8"}]
  - {stack: *texts, box: [29, 3, 24, 10], min_scale: 60%, background: [{rect: , fill: "#fd8"}]}
