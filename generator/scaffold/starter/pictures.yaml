# yaml-language-server: $schema=schemas/deck.json
#
# Print it:          deckle build @deck@
# Watch it change:   deckle serve @deck@
format: 1
name: @name@
front: front.yaml
back: ${back_picture ~= "" and "back.yaml"}

print:
  paper: a4                    # or letter
  layout: @layout@ # fronts, duplex or fold

# A card for each picture. The back of ace.png is ace-back.png, or else back.png.
# front_bleed and back_bleed say how many millimetres a picture reaches past the cut.
groups:@groups@
