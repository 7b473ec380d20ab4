# Lato Light Italic, Lato Black, Averia Serif and DejaVu Sans Mono.
layers:
  - {text: Lato Light Italic, box: [3, 3, 34, 4.5], font: Lato Light Italic}
  - {text: Lato Black, box: [3, 7.5, 34, 4.5], font: Lato Black}
  - {text: Averia Serif GWF, box: [3, 12, 34, 4.5], font: Averia Serif GWF}
  - {text: DejaVu Sans Mono, box: [3, 16.5, 34, 4.5], font: DejaVu Sans Mono}
