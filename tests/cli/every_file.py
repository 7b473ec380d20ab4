"""A deck that reads a file of every kind, most of them only in some runs."""

from PIL import Image

import made_fonts
from art import encoded, svg
from harness import ROOT
from workbooks import book

DECK = """
    front: front.yaml
    back: HERE/back.yaml
    script: HERE/helpers.lua
    fonts: [HERE/type.ttf]
    icons: {coin: HERE/coin.png}
    languages: {de: HERE/de.csv, fr: HERE/fr.csv}
    rules: {from: HERE/rules.md, page: HERE/page.yaml}
    box: {front: HERE/lid.yaml}
    print: {color: rgb, profile: HERE/press.icc}
    playtest: {script: HERE/game.lua, games: 1}
    lookups: {words: {from: HERE/words.json}, more: {from: HERE/more.yaml}}
    sets:
      base:
        groups:
          a: {from: HERE/cards.csv}
      extra:
        optional: true
        groups:
          b: {from: HERE/extra.xlsx}
"""

FRONT = """
    layers:
      - {image: HERE/$art.png, box: [9, 9, 2, 2]}
      - {image: HERE/thrifty.png, box: [9, 19, 2, 2], when: '${deckle.ink == "low"}'}
      - {image: HERE/photo.jpg, box: [9, 29, 2, 2]}
      - {image: HERE/drawing.svg, stylesheet: HERE/look.css, box: [9, 39, 2, 2]}
      - {text: H, font: Own, box: [9, 49, 30, 9], allow: untranslated}
      - use: HERE/part.yaml
"""

# What reads each: the first card, the second, an optional set, and so on.
PICTURES = ["first", "second", "optional", "thrifty", "linked", "coin", "figure", "abbildung", "lid", "reverse"]


def write(shop, folder=".", deck_folder="."):
    """Writes game.yaml and front.yaml in `deck_folder`, and the rest in `folder` from there, whose names it gives."""
    picture = Image.new("RGB", (40, 40), "teal")
    files = {f"{name}.png": encoded(picture, "PNG") for name in PICTURES} | {
        "photo.jpg": encoded(picture, "JPEG"),
        "drawing.svg": svg('<image width="40" height="20" href="linked.png"/>'),
        "look.css": "rect {fill: red}",
        "type.ttf": made_fonts.plain("Own"),
        "press.icc": (ROOT / "generator/picture/bitmap/press.icc").read_bytes(),
        "back.yaml": "layers: [{image: reverse.png, box: [9, 9, 2, 2]}]",
        "part.yaml": "layers: [{rect: [9, 70, 2, 2]}]",
        "page.yaml": "layers: [{rect: [9, 9, 2, 2]}]",
        "lid.yaml": "layers: [{image: lid.png, box: [9, 9, 2, 2]}]",
        "helpers.lua": "function twice(n) return 2 * n end",
        "game.lua": "function play(game) game.place(game.cards[1], 0, 0) return {1} end",
        "rules.md": '![](figure.png "2mm")',
        "rules.de.md": '![](abbildung.png "2mm")',
        "de.csv": "source,text\nH,H\n",
        "fr.csv": "source,text\nH,HH\n",
        "cards.csv": "name,art\nOne,first\nTwo,second\n",
        "words.json": '[{"word": "a"}]',
        "more.yaml": "[{word: b}]",
    }
    for name, content in files.items():
        shop.write(f"{deck_folder}/{folder}/{name}", content)
    book(Cards=[["name", "art"], ["Three", "optional"]]).save(shop / deck_folder / folder / "extra.xlsx")
    shop.write(f"{deck_folder}/game.yaml", DECK.replace("HERE", folder))
    shop.write(f"{deck_folder}/front.yaml", FRONT.replace("HERE", folder))
    return [*files, "extra.xlsx"]
