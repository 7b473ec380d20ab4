# Bold, italic, underlined, struck out, and in small capitals.
layers:
  - {text: Bold, box: [3, 3, 16, 6], size: 12pt, bold: true}
  - {text: Italic, box: [21, 3, 16, 6], size: 12pt, italic: true}
  - {text: Under, box: [3, 9, 16, 6], size: 12pt, underline: true}
  - {text: Struck, box: [21, 9, 16, 6], size: 12pt, strike: true}
  - {text: Small Capitals, box: [3, 15, 34, 6], size: 12pt, small_caps: true}
