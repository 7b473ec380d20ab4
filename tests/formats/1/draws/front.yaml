layers:
  - {text: "${shown(typed)}", box: safe, size: 7pt, markup: false}
