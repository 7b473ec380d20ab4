# With low ink, the template drops its background and outlines its flag.
flags: --ink low
layers:
  - rect: bleed
    fill: navy
    when: ${deckle.ink == "full"}
  - image: art/flag.svg
    stylesheet: ${deckle.ink == "low" and "art/outlines.css"}
