# German words split at the ends of lines.
deck: {language: de}
layers:
  - {text: Der Drachenfeuerbeschwörungsmeister gibt Verteidigungspunkte., box: [3, 3, 34, 18], hyphenate: true, size: 10pt}
