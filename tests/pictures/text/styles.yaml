# A matched keyword in bold blue, a small italic reminder, and a layer in a style of its own.
deck:
  styles:
    keyword: {bold: true, color: "#17d", match: Flying}
    reminder: {italic: true, size: 80%}
    title: {font: Averia Serif GWF Bold, size: 13pt, color: "#e70"}
layers:
  - {text: Kite, box: [3, 3, 34, 7], style: title}
  - {text: "Flying {reminder:(Only fliers can block it.)} Draw.", box: [3, 10, 34, 11]}
