# Digits from Lato, emoji in colour, a flag and a skin tone as one picture each, and narrow spaces between them all.
layers:
  - {text: "Deal 12 🔥 #3\n❤️ ⚔ 🇸🇪 👍🏽 2", box: [3, 3, 34, 18], font: "Lato, Noto Color Emoji", size: 14pt}
