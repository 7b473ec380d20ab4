"""Each preflight rule, tripped by a tiny deck and passed by its nearest good neighbour."""

import pytest
from PIL import Image

from harness import ROOT

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'
RULES = {
    "small text": ("- {text: Hi, box: safe, size: 5.5pt}", "5.5pt", "6pt", "is 5.5 pt, and under 6 pt"),
    "scaled text": ("- {text: Hi, box: safe, size: 8pt, scale: 0.5}", "0.5", "0.8", "is 4 pt"),
    "shrunk text": ("- {text: Hello, box: [5, 5, 4, 9], size: 9pt, min_size: 3pt}", "4, 9", "6, 9", "under 6 pt"),
    "safe zone": ("- {text: Hi, box: [2, 9, 20, 9]}", "[2,", "[3,", "outside the safe zone"),
    "turned text": ("- {text: Hello, box: [5, 3, 30, 5], rotate: 90}", "90", "180", "outside the safe zone"),
    "coarse image": ("- {image: photo.png, box: [5, 5, 26, 26]}", "26, 26", "25, 25", "prints at 195 dpi"),
    "background": ("- {rect: card, fill: navy}", "card", "bleed", "reaches the trim but not the bleed"),
    "banner": ("- {rect: [0, 0, 100%, 9], fill: navy}", "0, 0, 100%", "-3, -3, 70", "reaches the trim but not"),
    "picture": ("- {image: navy.svg, fit: cover, box: card}", "card", "bleed", "reaches the trim but not"),
    "contrast": ("- {text: Hi, box: safe, color: yellow}", "yellow", "navy", "too little contrast"),
    "contrast on art": (
        "- group: [{image: navy.svg, fit: stretch, box: bleed}, {text: Hi, box: safe, color: black}]",
        "black",
        "white",
        "too little contrast",
    ),
    "outline": ("- {text: Hi, box: safe, color: white, stroke: none}", "none", "black", "too little contrast"),
}


@pytest.mark.parametrize("layer, bad, good, words", RULES.values(), ids=RULES)
def test_a_warning_names_the_line_once_and_counts_the_cards(shop, layer, bad, good, words):
    Image.new("RGB", (200, 200), "red").save(shop / "photo.png")
    shop.write("navy.svg", SVG.format('<rect width="10" height="10" fill="navy"/>'))
    shop.deck(layer, "{a: {count: 12}}")
    for command in ("check", "build"):
        message = shop.run(command, "deck.yaml").stderr
        assert message.startswith("front.yaml:2:") and message.count("warning:") == 1
        assert words in message and "12 cards: base/a/1, " in message
    (shop / "out/deck.pdf").unlink()
    for command in ("check", "build"):
        assert ": error: " in shop.fails(command, "deck.yaml", "--strict")
    assert not (shop / "out/deck.pdf").exists()
    shop.edit("front.yaml", bad, good)
    assert shop.run("check", "deck.yaml", "--strict").stderr == ""


@pytest.mark.parametrize(
    "layers",
    [
        "- {rect: card, fill: white}",
        "- {rect: bleed, fill: navy}\n- {rect: card, fill: navy}",
        "- {image: dot.svg, fit: stretch}",
        "- {ellipse: [0, 20, 20, 20], fill: navy}",
        "- {rect: [5, 5, 30, 9], fill: navy}\n- {text: Hi, box: [6, 6, 20, 6], color: white}",
        "- {text: Éjf, box: safe, font: Lato Italic, size: 14pt, align: right}",
    ],
)
def test_what_prints_well_gets_no_warning(shop, layers):
    shop.write("dot.svg", SVG.format('<circle cx="5" cy="5" r="3"/>'))
    shop.deck(layers)
    assert "0 warnings" in shop.run("check", "deck.yaml", "--strict").stdout


def test_the_safe_zone_and_the_bleed_follow_the_shape(shop):
    shop.deck("- {ellipse: card, fill: pink}\n- {text: Hi, box: safe}", more="size: 40x40mm\nshape: round")
    message = shop.run("check", "deck.yaml").stderr
    assert "reaches the trim" in message and "outside the safe zone" in message
    shop.deck(
        "- {ellipse: bleed, fill: pink}\n- {text: Hi, align: center, valign: middle}",
        more="size: 40x40mm\nshape: round",
    )
    shop.run("check", "deck.yaml", "--strict")


def test_check_reports_all_the_errors_of_fronts_and_backs_in_one_run(shop):
    shop.deck(
        """
        - {text: Far too long, box: [5, 5, 5, 5]}
        - {text: Hi, font: Nonesuch}
        - {text: 羊, box: safe}
    """,
        more="back: back.yaml",
    )
    shop.write("back.yaml", "layers: [{image: gone.svg}]")
    errors = [line for line in shop.fails("check", "deck.yaml").splitlines() if ": error: " in line]
    expected = [
        ("front.yaml:2:", "does not fit"),
        ("front.yaml:3:", "not installed"),
        ("front.yaml:4:", "no glyph"),
        ("back.yaml:1:", "no such file"),
    ]
    assert [
        line.startswith(place) and words in line for line, (place, words) in zip(errors, expected, strict=True)
    ] == [True] * 4


@pytest.mark.parametrize("ink", ["full", "low"])
@pytest.mark.parametrize("deck", sorted((ROOT / "decks").glob("*.yaml")), ids=lambda path: path.stem)
def test_the_bundled_decks_pass_strictly(shop, deck, ink):
    # `build` makes the same checks, but plays no games for the rating, which the ink cannot change.
    result = shop.run("check" if ink == "full" else "build", deck, "--sets", "all", "--strict", "--ink", ink)
    assert result.stderr == ""
    assert ("5 of 5 stars" in result.stdout) == (deck.stem == "skirmish" and ink == "full")
