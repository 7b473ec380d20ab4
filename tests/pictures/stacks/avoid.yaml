# Both texts of a stack keep out of the blue box.
layers:
  - stack: [{text: "Draw two cards, then pass one."}, {text: Be kind to those on your left., italic: true}]
    box: [3, 3, 34, 18]
    avoid: [24, 2, 10, 9]
    background: [{rect: [24, 2, 10, 9], fill: "#17d"}]
