# Hebrew: wrapped, and aligned to the right.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - text: קח שני קלפים ושחק שוב.
    box: [3, 3, 34, 18]
    font: DejaVu Sans
    size: 12pt
