# yaml-language-server: $schema=../schemas/template.json
#
# Which column goes where on the card; "" is none. The capitals keep these names apart from your columns.
# Left off: @left_off@
let:
  Title: @title@
  Cost: @cost@
  Type: @type@
  Suit: @suit@
  Color: @color@
  Picture: @picture@
  Text: @text@
  Flavor: @flavor@
  Footer: @id@
  Edges: @ring@
  Details:@details@
  Stats:@stats@

  StatsPerLine: @stats_per_line@
  TextRoom: @text_room@                 # the least height of the text, and of the picture
  PictureRoom: @picture_room@
  PictureFit: @picture_fit@
  Inked: ${deckle.ink == "full"}
  Words: ${Title ~= "" and Title or Text}    # they choose the emblem and the pattern
  Tone: ${Hex(Color) or Colors[Color] or Colors[Suit] or Choose(Suit ~= "" and Suit or Words, Palette)}
  Accent: ${Darkened(Tone)}
