# The deck asks for low ink, so the template leaves out its background.
show: sheets
deck: {print: {paper: 60x44mm, ink: low}}
layers:
  - rect: bleed
    fill: navy
    when: ${deckle.ink == "full"}
  - {image: art/flag.svg}
