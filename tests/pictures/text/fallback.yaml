# Letters from Lato, and chess pieces and suits from DejaVu Sans.
layers:
  - {text: "Knight ♞ rook ♜\nSuits ♠ ♥ ♦ ♣", box: [3, 3, 34, 18], font: "Lato, DejaVu Sans", size: 12pt}
