# Arabic: joined, wrapped, and aligned to the right.
layers:
  - {rect: [3, 3, 34, 18], fill: "#fd8"}
  - text: اسحب بطاقتين ثم العب مرة أخرى
    box: [3, 3, 34, 18]
    font: DejaVu Sans
    size: 12pt
