# yaml-language-server: $schema=schemas/deck.json
#
# Print it:          deckle build @deck@
# Watch it change:   deckle serve @deck@
format: 1
name: @name@
size: poker                    # or bridge, tarot, mini-euro, 48x48mm, ...
front: templates/front.yaml
back: templates/back.yaml

print:
  paper: a4                    # or letter
  layout: fronts               # duplex or fold prints the backs too

groups:
  card:
    from: @data@            # a card for each row; the column "Mana Cost" is $mana_cost
    copies: @copies@

# Look-up data for the templates.
tables:
  type_colors:@colors@

# In any text, {name} draws one of these. Replace the files with your own SVG, PNG or JPEG.
icons:@icons@

# Rules that every build must meet, for example:
# checks:
#   - name: the deck fills whole sheets
#     expect: ${#cards % 9 == 0}
