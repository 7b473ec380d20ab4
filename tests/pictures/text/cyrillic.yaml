# Cyrillic: upright, bold and italic.
layers:
  - {text: "Возьмите **две** карты и *сбросьте* одну.", box: [3, 3, 34, 18], size: 11pt}
