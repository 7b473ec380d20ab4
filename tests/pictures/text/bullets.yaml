# A bullet and a number hang, with a gap between their paragraphs.
layers:
  - text: "- Draw two cards, then pass one.\n1. Discard down to seven cards."
    box: [3, 3, 34, 18]
    bullets: true
    paragraph_gap: 2
