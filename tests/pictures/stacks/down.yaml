# Text, a rule and more text, 1 mm apart. The empty text leaves no gap.
layers:
  - stack:
      - {text: "Draw two cards, then pass one of them.", background: [{rect: , fill: "#fd8"}]}
      - {text: ""}
      - {rect: , height: 0.6, fill: "#17d"}
      - {text: Be kind., italic: true}
    box: [3, 3, 34, 18]
    direction: down
    gap: 1
