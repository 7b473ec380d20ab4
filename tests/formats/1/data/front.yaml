layers:
  - {text: $printed, box: safe, font: "Lato, DejaVu Sans", size: 6pt, markup: false}
