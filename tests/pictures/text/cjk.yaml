# Chinese and Japanese, which wrap without spaces.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - text: "抽两张牌，然后弃一张牌。\nカードを二枚引く。"
    box: [3, 3, 34, 18]
    font: Droid Sans Fallback
    size: 10pt
