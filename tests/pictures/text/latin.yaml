# Accents, ligatures and kerning.
layers:
  - {text: "Ærø, Łódź, façade\nWaffle office AVATAR\nTiếng Việt, Straße", box: [3, 3, 34, 18]}
