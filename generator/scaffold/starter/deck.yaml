# yaml-language-server: $schema=schemas/deck.json
#
# Print it:          deckle build @deck@
# Watch it change:   deckle serve @deck@
# Edit by pointing:  deckle studio
format: 1
name: @name@
size: @size@ # or bridge, euro, tarot, 60x90mm, ...
shape: @shape@
front: @front@
back: templates/back.yaml
script: helpers.lua

print:
  paper: a4                    # or letter
  layout: fronts               # duplex or fold prints the backs too

# A card for each row. The column "Mana Cost" is $mana_cost.
groups:@groups@

# How each kind of text looks. Text that runs out of room shrinks, down to min_size.
styles:@styles@
  stress: @stress@

tables:
  # A card whose Suit is not listed gets a colour from the palette.
  Colors:@colors@
  Palette: [@palette@]
  MissingPictures:@missing@

# In any text, {name} draws one of these. Replace the files with your own SVG, PNG, JPEG or WebP.
icons:@icons@

@playtest@
# Rules that every build must meet, for example:
# checks:
#   - name: the deck fills whole sheets
#     expect: ${#cards % 9 == 0}
