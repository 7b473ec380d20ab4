"""Text and art that were once drawn otherwise than their files say."""

import struct
import zlib

import numpy as np
import pytest

from harness import BLUE, RED, WHITE, bounds, near, outputs

png, pdf, each_output = outputs(300)
COIN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="10" height="10" fill="red"/></svg>'


@pytest.mark.parametrize(
    "flat",
    [
        '<line x1="860" y1="900" x2="940" y2="900"/>',
        '<path d="M870 870L930 930"/>',
        '<polyline points="900,860 900,940"/>',
    ],
)
def test_an_element_with_a_straight_line_fills_its_box(shop, flat):
    shop.write(
        "icons.svg",
        f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000"><g id="a" stroke-width="8">
        <circle cx="900" cy="900" r="50" fill="red"/><g stroke="blue">{flat}</g></g>
        <g id="b"><path d="M800 800h200v200h-200z" fill="none"/><circle cx="900" cy="900" r="50" fill="red"/>
        <g stroke="blue">{flat}</g></g></svg>""",
    )
    for element, expected in ("a", [5, 5, 45, 45]), ("b", [15, 15, 35, 35]):
        shop.deck(f"- {{image: 'icons.svg#{element}', box: [5, 5, 40, 40]}}")
        assert bounds(near(png(shop), RED), 300) == pytest.approx(expected, abs=0.4)


@pytest.mark.parametrize("channels, kind", [(1, 0), (3, 2), (4, 6)])
def test_a_deep_linear_png_keeps_its_shadows(shop, channels, kind):
    levels = np.repeat(np.arange(64), 8) / 255
    light = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    row = np.repeat(np.round(light * 65535)[:, None], channels, axis=1)
    row[:, 3:] = 65535
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", 512, 512, 16, kind, 0, 0, 0),
        b"gAMA" + struct.pack(">I", 100000),
        b"IDAT" + zlib.compress((b"\0" + row.astype(">u2").tobytes()) * 512),
        b"IEND",
    ]
    parts = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    shop.write("ramp.png", b"\x89PNG\r\n\x1a\n" + b"".join(parts))
    shop.deck("- {image: ramp.png, fit: stretch}", more="size: 43.35x43.35mm")
    assert png(shop)[100, 4::8, 1] == pytest.approx(np.arange(64), abs=1)


def inside(mask):
    """Without the pixels at its edge, which anti-aliasing blends."""
    core = np.logical_and.reduce(
        [np.roll(mask, (down, across), (0, 1)) for down in (-1, 0, 1) for across in (-1, 0, 1)]
    )
    assert core.sum() > 1000
    return core


@each_output
@pytest.mark.parametrize("font", ["Lato Bold", "Inter Bold"])
def test_an_outline_leaves_see_through_letters_clear(shop, output, font):
    def draw(keys):
        shop.deck(f"- {{rect: bleed, fill: blue}}\n- {{text: Hot B®, box: safe, size: 40pt, font: {font}, {keys}}}")
        return output(shop)

    letters = near(draw("color: red"), RED, 5)
    solid = draw("color: red, stroke: white, stroke_width: 0.6")
    hollow = draw("color: none, stroke: white, stroke_width: 0.6")
    stray = inside(letters) & ~near(hollow, BLUE, 5)
    # Inter's contours overlap. Where two of a PDF's clips meet there, a viewer leaves a line of one pixel.
    if (output, font) == (pdf, "Inter Bold"):
        stray &= np.roll(stray, 1, 0) & np.roll(stray, 1, 1) & np.roll(stray, (1, 1), (0, 1))
    assert not stray.any()
    assert near(hollow, WHITE, 5)[inside(near(solid, WHITE, 5))].all()


@pytest.mark.parametrize("term", ["–2", "—2", "–X", "2–3", "+1/+1", "{coin}2", "2{coin}", "{coin}+1"])
def test_a_line_breaks_around_a_number_and_not_inside_it(shop, term):
    shop.write("coin.svg", COIN)
    shop.deck(
        f'- {{text: "Then lose {term}", box: [4, 4, $width, 30]}}',
        "{a: {each: {n: 0..23}, fields: {width: '${14 + n / 2}'}}}",
        "icons: {coin: coin.svg}",
    )
    file = shop.trimmed_pdf()
    lines = set()
    for page in range(1, 25):
        words = shop.words(file, page)
        tops = {round(word.top) for word in words[2:]}
        if "{" in term:
            tops.add(round(bounds(near(shop.page(file, page, 100), RED), 100)[1]))
        assert max(tops) - min(tops) <= 1
        lines.add(min(tops) > words[0].top + 2)
    assert lines == {False, True}


@pytest.mark.parametrize(
    "cell, lines",
    [
        (r"C:\new\map", [r"C:\new\map"]),
        (r"D:\notes", [r"D:\notes"]),
        (r"art\night.png", [r"art\night.png"]),
        (r"Draw.\nthen pass", ["Draw.", "then pass"]),
        (r"Q:\nWho?", ["Q:", "Who?"]),
    ],
)
def test_a_path_in_a_cell_breaks_no_line(shop, cell, lines):
    shop.write("cards.csv", f"name\n{cell}\n")
    shop.deck("- {text: $name, box: safe}", "{a: {from: cards.csv}}")
    assert shop.text(shop.trimmed_pdf()).strip().splitlines() == lines


def test_words_are_raised_lowered_and_struck_in_any_deck(shop):
    def ink(text, more=""):
        shop.deck(f'- {{text: "{text}", box: [5, 20, 50, 20], size: 30pt, color: red}}', more=more)
        return bounds(near(png(shop), RED), 300)

    plain, up, down = ink("H"), ink("H{superscript:H}"), ink("H{subscript:H}")
    assert up[1] < plain[1] - 0.5 and up[3] == plain[3] and down[1] == plain[1] and down[3] > plain[3] + 1
    assert ink("{strike:H}")[0] < plain[0] and ink("{underline:H}")[3] > plain[3]
    assert ink("{superscript:H}", "styles: {superscript: {rise: 2}}") == pytest.approx(plain - [0, 2, 0, 2], abs=0.1)
    shop.deck('- {text: "X{superscript:2}", box: safe, size: 7pt}')
    shop.run("check", "deck.yaml", "--strict")


def rules(shop, markdown, keys=""):
    shop.write("rules.md", markdown.encode())
    shop.deck("- rect: bleed", more=f"rules: {{from: rules.md, size: a5, {keys}}}")
    shop.run("build", "deck.yaml", "--strict", "-o", "deck.pdf")
    return "deck-rules.pdf"


def test_a_mark_before_a_no_break_space_is_still_a_mark(shop):
    typed = "# Title\n\n## Part\n\n- one\n  1. two\n\n> three\n\n#tag and 1.5 kg\n"
    expected = (shop / rules(shop, typed)).read_bytes()
    for space in "\u00a0", "\u202f", "\u3000":
        odd = typed.replace("# ", "#" + space).replace("- ", "-" + space).replace("  1. ", f"{space * 2}1.{space}")
        assert (shop / rules(shop, odd.replace("> ", ">" + space))).read_bytes() == expected


@pytest.mark.parametrize("columns", [1, 2])
def test_a_long_table_repeats_its_headings(shop, columns):
    file = rules(
        shop,
        "Start.\n\n| Roll | Fate |\n|---|---|\n" + "".join(f"| r{n} | x |\n" for n in range(150)),
        f"columns: {columns}",
    )
    rows = []
    for page in range(1, shop.page_count(file) + 1):
        words = shop.words(file, page)
        own = [word for word in words if word.text[1:].isdigit() and word.text[0] == "r"]
        headings = [word for word in words if word.text == "Roll"]
        assert sorted(round(word.left) for word in headings) == sorted({round(word.left) for word in own})
        assert max(word.bottom for word in own) < 210 - 17
        for heading in headings:
            assert heading.bottom < min(word.top for word in own if abs(word.left - heading.left) < 1)
        rows += own
    assert len(rows) == 150 and shop.page_count(file) > 1


def test_copies_share_a_collector_number(shop):
    shop.write("cards.csv", "Name,Qty\nGuard,2\nPriest,1\nGuard,2\n")
    shop.deck(
        '- {text: "$name ${deckle.design}/${deckle.designs}", box: safe}',
        "{a: {from: cards.csv, copies: $qty},"
        " b: {cards: [{name: Priest, qty: 1}], copies: 2, fields: {n: {deal: [1, 2]}}}}",
    )
    assert shop.text(shop.trimmed_pdf()).split()[1::2] == ["1/4", "1/4", "2/4", "1/4", "1/4", "3/4", "4/4"]


def test_drivethrucards_wants_an_eighth_of_an_inch_around_the_text(shop):
    for left, status in (2.8, 1), (3.0, 0):
        shop.deck(f"- {{text: H, box: [{left}, 10, 20, 10]}}")
        shop.run("export", "deck.yaml", "--to", "png", "--strict")
        said = shop.run("export", "deck.yaml", "--to", "drivethrucards", "--strict", status=status).stderr
        assert ("3.175 mm" in said) == (status == 1)
