# yaml-language-server: $schema=schemas/deck.json
#
# Print it:          deckle build @deck@
# Watch it change:   deckle serve @deck@
format: 1
name: @name@
size: poker                    # or bridge, euro, tarot, 60x90mm, ...
front: @front@
back: templates/back.yaml
script: helpers.lua

print:
  paper: a4                    # or letter
  layout: fronts               # duplex or fold prints the backs too

# A card for each row. The column "Mana Cost" is $mana_cost.
groups:@groups@

# How each kind of text looks. Text that runs out of room shrinks, down to min_size.
styles:
  card: {font: @font@, size: 8.5pt, min_size: 6pt}
  title: {size: 14pt, bold: @bold@, valign: middle}
  number: {size: 15pt, bold: @bold@, align: center, valign: middle}
  label: {bold: @bold@}
  rules: {size: @text_size@pt, bullets: true, paragraph_gap: 0.8}
  flavor: {italic: @italic@, color: dimgray}
  small: {size: 6.5pt, align: center}
  stress: @stress@

tables:
  # A card whose Suit is not listed gets a colour from the palette.
  Colors:@colors@
  Palette: [@palette@]
  MissingPictures:@missing@

# In any text, {name} draws one of these. Replace the files with your own SVG, PNG or JPEG.
icons:@icons@

@playtest@
# Rules that every build must meet, for example:
# checks:
#   - name: the deck fills whole sheets
#     expect: ${#cards % 9 == 0}
