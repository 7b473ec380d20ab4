"""What has a glyph leaves ink, the same in PDF and PNG, whatever the kind of font and the machine's rules."""

import io
import json
import random
import re
import shutil
import unicodedata
from collections import defaultdict
from pathlib import Path
from xml.sax.saxutils import escape

import numpy as np
import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont

import made_fonts
from harness import BLUE, DECKLE, GREEN, RED, ROOT, UNDER_WINE, WHITE, bounds, near, outputs, pixels

DPI = 254  # ten pixels to a millimetre
png, pdf, both_outputs = outputs(DPI)
EMOJI = "Lato, Noto Color Emoji"
HEART = "\u2764\ufe0f"


def write(shop, text, font, keys="", fonts=()):
    """The text is on line 2 of the template, and the font on line 3."""
    layer = [f"- text: '{text}'", f"font: {font}", "box: [5, 5, 80, 20]", "size: 10", *keys.split("; ")]
    shop.deck("\n  ".join(layer), more=f"size: 90x30mm\nfonts: {json.dumps(fonts)}")


def inked(image):
    return ~near(image, WHITE, 100)


def size_of(mask):
    left, top, right, bottom = bounds(mask, DPI)
    return [right - left, bottom - top]


def ink(image):
    """In pixels of black."""
    return (255 - image).mean(axis=2).sum() / 255


def colorful(image):
    return image.max(axis=2) - image.min(axis=2) > 60


def marks(image):
    """Left, top, right and bottom of each mark that has white on both sides."""
    mask = inked(image)
    columns = np.arange(mask.shape[1])
    edges = (np.flatnonzero(np.diff(mask.any(axis=0))) + 1).reshape(-1, 2)
    return np.array([bounds(mask & (columns >= start) & (columns < end), DPI) for start, end in edges])


@both_outputs
def test_digits_come_from_the_first_font_and_not_from_the_emoji_font(shop, output):
    write(shop, "Deal 12 #8 * ©", "Lato")
    plain = output(shop)
    write(shop, "Deal 12 #8 * ©", EMOJI)
    assert np.array_equal(output(shop), plain)


@pytest.mark.parametrize("emoji", ["🔥", HEART, "👍🏽", "👩\u200d🚀", "🇸🇪", "1\ufe0f\u20e3"])
def test_an_emoji_or_a_sequence_is_one_picture_in_colour(shop, emoji):
    write(shop, f"H{emoji}H", EMOJI)
    assert shop.run("check", "deck.yaml", "--strict").stderr == ""
    on_screen, printed = png(shop), pdf(shop)
    first, *_, last = marks(printed)
    assert 12 < last[0] - first[2] < 15
    assert colorful(printed).sum() > 1500
    assert bounds(colorful(printed), DPI) == pytest.approx(bounds(colorful(on_screen), DPI), abs=0.3)
    assert ink(printed) == pytest.approx(ink(on_screen), rel=0.05)
    assert emoji in shop.text("deck.pdf")


def test_the_font_that_new_chooses_prints_digits_and_emoji(shop):
    shop.write("cards.csv", "Name,Cost,Text\nImp,37,Deal 2 damage 🔥 to #1.\n")
    shop.run("new", "d", "--from", "cards.csv")
    shop.run("build", "d", "--strict", "--layout", "single", "--bleed", 0, "-o", "imp.pdf")
    assert "37" in shop.text("imp.pdf") and "Deal 2 damage" in shop.text("imp.pdf")
    before = shop.page("imp.pdf", dpi=DPI)
    for old, new in ("37", "81"), ("Deal 2", "Deal 5"), ("🔥", "💧"):
        shop.edit("d/cards.csv", old, new)
        shop.run("build", "d", "--strict", "--layout", "single", "--bleed", 0, "-o", "imp.pdf")
        after = shop.page("imp.pdf", dpi=DPI)
        assert (np.abs(after - before).max(axis=2) > 100).sum() > 50
        before = after


@both_outputs
@pytest.mark.parametrize("font", ["Lato, DejaVu Sans", "Lato, DejaVu Sans, Noto Color Emoji"])
def test_the_first_font_that_has_an_emoji_gets_it_whatever_selector_follows(shop, output, font):
    write(shop, "2" + HEART[0], "Lato, DejaVu Sans")
    plain = output(shop)
    assert len(marks(plain)) == 2
    write(shop, "2" + HEART, font)
    assert np.array_equal(output(shop), plain)


@pytest.mark.parametrize("font, file", [("DejaVu Sans", "DejaVuSans.ttf"), (EMOJI, "NotoColorEmoji.ttf")])
def test_no_symbol_that_a_named_font_has_is_reported_missing(shop, font, file):
    codes = TTFont(installed_file(shop, file), lazy=True).getBestCmap()
    symbols = [chr(code) for code in codes if unicodedata.category(chr(code)) == "So" and code != 0xFFFC]
    assert len(symbols) > 1000
    shop.deck(f"- {{text: {' '.join(symbols)}, font: '{font}', box: safe, size: 0.5, allow: small-text}}")
    assert shop.run("check", "deck.yaml").stderr == ""


@pytest.mark.parametrize("font, text", [("Lato", "a🔥"), ("Lato Bold", "a🔥"), ("Lato", HEART), ("Lato", "*a🔥*")])
def test_the_hint_for_a_missing_emoji_leads_to_ink(shop, font, text):
    write(shop, text, font)
    write(shop, text, shop.fails("build", "deck.yaml").partition("as in font: ")[2].splitlines()[0])
    assert colorful(pdf(shop)).sum() > 1500


@pytest.mark.parametrize("left, right", [(HEART, "⚔"), ("⚔", HEART), ("⚔", "⚔"), ("⚔", "H"), ("H", "⚔"), ("🔥", "🔥")])
def test_a_space_beside_a_colour_glyph_comes_from_the_first_font(shop, left, right):
    def width(text):
        write(shop, text, EMOJI)
        return size_of(inked(png(shop)))[0]

    assert width(f"H{left} {right}H") - width(f"H{left}{right}H") == pytest.approx(
        width("HH HH") - width("HHHH"), abs=0.2
    )


@pytest.mark.parametrize("text", ["🔥**🔥⚔***🔥*", "🔥{loud:🔥⚔}🔥"])
def test_emoji_keep_their_font_across_markup(shop, text):
    write(shop, "🔥🔥⚔🔥", EMOJI)
    plain = png(shop)
    write(shop, text, EMOJI)
    shop.edit("deck.yaml", "fonts:", f"styles: {{loud: {{font: '{EMOJI} Bold'}}}}\nfonts:")
    assert marks(png(shop)) == pytest.approx(marks(plain), abs=0.15)


def test_a_variable_weight_is_equally_heavy_in_pdf_and_png(shop):
    weights = []
    for font in "Inter @wght=250", "Inter", "Inter @wght=550", "Inter Bold", "Inter @wght=850":
        write(shop, "Hamburg", font)
        assert shop.run("check", "deck.yaml").stderr == ""
        weights.append(ink(pdf(shop, 2 * DPI)))
        assert weights[-1] == pytest.approx(ink(png(shop, 2 * DPI)), rel=0.03)
        assert shop.text("deck.pdf").strip() == "Hamburg"
    assert all(heavier > 1.1 * lighter for lighter, heavier in zip(weights, weights[1:]))


@pytest.mark.parametrize("weight, bold", [(300, 700), (850, 850)])
def test_bold_markup_raises_a_lighter_variable_weight(shop, weight, bold):
    write(shop, "Hamburg", f"Inter @wght={bold}")
    expected = png(shop)
    write(shop, "**Hamburg**", f"Inter @wght={weight}")
    assert np.array_equal(png(shop), expected)


def test_one_pdf_holds_several_weights_of_one_font(shop):
    layer = "- {text: l, font: 'Inter @wght=${100 * deckle.index}', box: safe, size: 10}"
    shop.deck(layer, "{a: {count: 9}}", "size: 20x20mm")
    stems = [ink(page) for page in shop.pages(shop.trimmed_pdf(), DPI)]
    assert len(stems) == 9 and all(heavier > 1.05 * lighter for lighter, heavier in zip(stems, stems[1:]))


@both_outputs
def test_a_glyph_of_a_variable_font_is_not_clipped(shop, output):
    write(shop, "W", "Inter Heavy")
    mask = inked(output(shop))
    top, bottom = (np.flatnonzero(mask[row]) for row in np.flatnonzero(mask.any(axis=1))[[1, -2]])
    assert top[-1] - bottom[-1] == pytest.approx(bottom[0] - top[0], abs=1)


def slant(image):
    """Of one stem, in degrees."""
    rows, columns = np.nonzero(inked(image))
    return -np.degrees(np.arctan(np.polyfit(rows, columns, 1)[0]))


def only_shipped_fonts(shop, monkeypatch):
    monkeypatch.setenv("FONTCONFIG_FILE", str(shop.write("fonts.conf", "<fontconfig/>")))


def installed_file(shop, name):
    files = shop.tool("fc-list", "-f", "%{file}\n").decode().splitlines()
    return next(file for file in files if file.endswith("/" + name))


@both_outputs
@pytest.mark.parametrize("is_alone", [False, True], ids=["installed", "with a slant axis alone"])
@pytest.mark.parametrize(
    "text, font, degrees",
    [("l", "Inter", 0), ("l", "Inter Italic", 10), ("***l***", "Inter", 10), ("l", "Inter Italic @wght=850", 10)],
)
def test_the_italic_of_a_variable_font_is_slanted(shop, monkeypatch, output, is_alone, text, font, degrees):
    file = installed_file(shop, "Inter.var.ttf")
    if UNDER_WINE:
        # This machine's folder of fonts is none of Windows', so a deck may not read it.
        file = Path(shutil.copy(file, shop.folder)).name
    write(shop, text, font, fonts=[file] if is_alone else [])
    if is_alone:
        only_shipped_fonts(shop, monkeypatch)
    assert slant(output(shop)) == pytest.approx(degrees, abs=1.5)


@pytest.mark.parametrize(
    "font, words",
    [
        ("Lato @wght=850", ["'Lato-Regular' cannot be set to 'wght=850'", "not a variable font"]),
        ("Inter @wght=850,wdth=75", ["cannot be set to 'wdth=75'", "wght from 100 to 900"]),
        ("Inter @wght=950", ["cannot be set to 'wght=950'", "wght from 100 to 900"]),
        ("Inter @wght=heavy", ["cannot be set to 'wght=heavy'", "AXIS=NUMBER"]),
        ("Inter, DejaVu Sans @wght=850", ["'DejaVuSans' cannot be set to 'wght=850'"]),
    ],
)
def test_a_variation_that_a_font_cannot_follow_is_a_warning(shop, font, words):
    write(shop, "H ♞" if "DejaVu" in font else "H", font)
    message = shop.run("build", "deck.yaml").stderr
    assert message.startswith("front.yaml:2:") and message.count("[font-axis]") == 1
    assert all(word in message for word in words), message


def test_emoji_need_not_follow_a_variation(shop):
    write(shop, "H🔥", "Inter, Noto Color Emoji @wght=850")
    assert shop.run("check", "deck.yaml").stderr == ""


@both_outputs
def test_small_capitals_are_smaller_and_do_not_overlap(shop, output):
    write(shop, "Hhhh", "Lato Small-Caps")
    letters = marks(output(shop))
    assert len(letters) == 4
    heights = letters[:, 3] - letters[:, 1]
    assert all(0.6 < share < 0.9 for share in heights[1:] / heights[0])
    assert letters[:, 3] == pytest.approx([letters[0, 3]] * 4, abs=0.15)
    assert all(0.8 < gap < 2 for gap in letters[1:, 0] - letters[:-1, 2])


@both_outputs
def test_a_shipped_font_beats_an_installed_one_of_a_higher_version(shop, output):
    shop.write("old.ttf", made_fonts.plain("Lato", version=0.1))
    write(shop, "H", "Lato", fonts=["old.ttf"])
    assert size_of(inked(output(shop))) == pytest.approx([9, 5], abs=0.15)


def test_the_styles_that_a_deck_does_not_ship_are_still_the_installed_ones(shop):
    shop.write("old.ttf", made_fonts.plain("Lato", version=0.1))
    write(shop, "**H**", "Lato")
    installed = png(shop)
    write(shop, "**H**", "Lato", fonts=["old.ttf"])
    assert np.array_equal(png(shop), installed)


def freetype_has_brotli(shop):
    """conda-forge's does not."""
    if UNDER_WINE:
        return True
    library = re.search(rb"=> (\S*libfreetype\S*)", shop.tool("ldd", DECKLE))[1]
    return b"BrotliDecoderDecompress" in Path(library.decode()).read_bytes()


@both_outputs
@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
@pytest.mark.parametrize(
    "make, font, height", [(made_fonts.plain, "Box", 5), (made_fonts.variable, "Box @TALL=700", 7)]
)
def test_a_shipped_font_prints_from_any_container(shop, output, flavor, make, font, height):
    name = f"box.{flavor or 'ttf'}"
    shop.write(name, make("Box", flavor))
    write(shop, "H H", font, fonts=[name])
    if flavor == "woff2" and not freetype_has_brotli(shop):
        assert "FreeType was built without WOFF2" in shop.fails("build", "deck.yaml")
        return
    assert size_of(inked(output(shop))) == pytest.approx([29, height], abs=0.15)


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_that_is_cut_short_is_named(shop, flavor):
    shop.write(f"box.{flavor}", made_fonts.plain("Box", flavor)[:-40])
    write(shop, "H", "Box", fonts=[f"box.{flavor}"])
    assert f"cannot use the font 'box.{flavor}'" in shop.fails("build", "deck.yaml")


@both_outputs
def test_the_layers_of_a_colour_font_have_their_own_colours_or_the_texts(shop, output):
    shop.write("layers.ttf", made_fonts.layered("Layers"))
    write(shop, "H", "Layers", "color: lime", ["layers.ttf"])
    image = output(shop)
    for third, color in enumerate([RED, BLUE, GREEN]):
        assert bounds(near(image, color), DPI) == pytest.approx([5 + 3 * third, 8, 8 + 3 * third, 13], abs=0.15)


@pytest.mark.parametrize("make", [made_fonts.painted, made_fonts.of_svgs])
def test_a_colour_font_that_cannot_be_drawn_is_reported(shop, make):
    shop.write("fancy.ttf", make("Fancy"))
    write(shop, "H", "Fancy", fonts=["fancy.ttf"])
    message = shop.fails("build", "deck.yaml")
    assert message.startswith("front.yaml:3:") and "'Fancy' keeps U+0048 in a colour format that cannot" in message


@both_outputs
@pytest.mark.parametrize("kind", ["text", "path"])
@pytest.mark.parametrize("reach", [0.3, 1, 3])
def test_every_corner_of_an_outline_is_round(shop, output, kind, reach):
    dpi = 4 * DPI
    shop.write("box.ttf", made_fonts.plain("Box"))
    layer = {
        "text": f"text: H, font: Box, size: 10, box: [5, 0, 12, 12], stroke_width: {reach}",
        "path": f"path: M5 3 H14 V8 H5 Z, stroke_linejoin: round, stroke_width: {2 * reach}",
    }
    shop.deck(f"- {{{layer[kind]}, stroke: black}}", more="size: 20x12mm\nfonts: [box.ttf]")
    y, x = (np.array(np.nonzero(near(output(shop, dpi), (0, 0, 0), 127))) + 0.5) * 25.4 / dpi
    for across, down in (1, 1), (1, -1), (-1, 1), (-1, -1):
        along_diagonal = (across * (x - 9.5) + down * (y - 5.5)).max()
        assert (along_diagonal - 4.5 - 2.5) / 2**0.5 == pytest.approx(reach, abs=0.04)


MEDDLING = """
    <match><edit name="hintstyle" mode="assign"><const>hintfull</const></edit></match>
    <match><edit name="family" mode="prepend" binding="strong"><string>DejaVu Serif</string></edit></match>
    <match target="font"><edit name="embolden" mode="assign"><bool>true</bool></edit></match>
"""


@pytest.mark.parametrize("rules", ["", MEDDLING], ids=["no rules", "other rules"])
def test_the_machines_font_rules_change_no_card(shop, rules):
    folders = sorted(set(shop.tool("fc-list", "-f", "%{file|dirname}\n").decode().splitlines()))
    places = "".join(f"<dir>{escape(folder)}</dir>" for folder in folders) + '<cachedir prefix="xdg">fc</cachedir>'
    config = shop.write("etc/fonts.conf", f"<fontconfig>{places}{rules}</fontconfig>")
    env = {"FONTCONFIG_FILE": str(config), "FONTCONFIG_PATH": str(config.parent)}
    shop.copy_games()
    shop.run("lock", "decks/skirmish.yaml")
    shutil.copytree(ROOT / "tests/formats/1", shop / "first")
    for deck in "decks/skirmish.yaml", "first/layers/full.yaml":
        changes = json.loads(shop.run("diff", deck, "--json", env=env).stdout)
        assert (changes["print"], changes["remove"]) == ([], [])


# What `font` calls Fontconfig's numbers.
STYLES = (
    {0: "Thin", 40: "Ultra-Light", 50: "Light", 80: "", 100: "Medium", 180: "Semi-Bold", 200: "Bold", 210: "Heavy"},
    {0: "", 100: "Italic", 110: "Oblique"},
    {75: "Condensed", 87: "Semi-Condensed", 100: ""},
)


def sample_faces(shop, rng):
    """Up to four faces of each of some twenty families: what `font` calls it, its file, and its place there."""
    families = defaultdict(list)
    fields = "%{family[0]}|%{file}|%{index}|%{weight}|%{slant}|%{width}\n"
    for line in sorted(shop.tool("fc-list", ":scalable=true:variable=false", "-f", fields).decode().splitlines()):
        family, file, index, *numbers = line.split("|")
        style = [names.get(float(number)) for names, number in zip(STYLES, numbers)]
        # fontTools, which picks the characters, cannot read the Type 1 fonts that come with Ghostscript.
        if None not in style and not file.endswith((".t1", ".pfb")):
            families[family].append((f"{family}, {' '.join(style)}".strip(", "), file, int(index) & 0xFFFF))
    chosen = sorted({"Lato", "Inter", "Noto Color Emoji", *rng.sample(sorted(families), min(20, len(families)))})
    return [face for family in chosen for face in rng.sample(families[family], min(4, len(families[family])))]


def sample_characters(file, index, count, rng):
    """Letters, digits, punctuation and symbols that fontTools finds a drawing for, and that fit a cell."""
    font = TTFont(file, fontNumber=index, lazy=True)
    names = font.getBestCmap()

    def is_drawn(code):
        if "CBDT" in font:
            return names[code] in font["CBDT"].strikeData[0]
        pen, glyphs, em = BoundsPen(font.getGlyphSet()), font.getGlyphSet(), font["head"].unitsPerEm
        glyphs[names[code]].draw(pen)
        return pen.bounds and max(map(abs, pen.bounds)) < 1.2 * em and min(pen.bounds) > -0.4 * em

    codes = [code for code in sorted(names) if unicodedata.category(chr(code))[0] in "LNPS" and chr(code) != "$"]
    return [chr(code) for code in rng.sample(codes, min(2 * count, len(codes))) if is_drawn(code)][:count]


def test_sampled_glyphs_of_the_installed_fonts_leave_the_same_ink_in_pdf_and_png(shop):
    rng, columns, cell, dpi = random.Random(13), 10, 8, 381
    faces = sample_faces(shop, rng)
    glyphs = [(font, text) for font, file, index in faces for text in sample_characters(file, index, columns, rng)]
    assert len(glyphs) > 250
    keys = {"size": 4, "markup": False, "wrap": False, "align": "center", "valign": "middle"}
    layers = [
        {"text": text, "font": font, "box": [n % columns * cell, n // columns * cell, cell, cell], **keys}
        for n, (font, text) in enumerate(glyphs)
    ]
    rows = len(glyphs) // columns + 1
    shop.deck(
        "".join(f"- {json.dumps(each, ensure_ascii=False)}\n" for each in layers), more=f"size: 80x{cell * rows}mm"
    )
    # pdftoppm thickens the glyphs of a Type 3 font by a part of a pixel.
    printed = pixels(io.BytesIO(shop.tool("pdftocairo", "-r", dpi, "-png", "-singlefile", shop.trimmed_pdf(), "-")))
    on_screen = png(shop, dpi)
    side = round(cell * dpi / 25.4)
    for n, glyph in enumerate(glyphs):
        top, left = n // columns * side, n % columns * side
        a, b = (image[top:, left:][:side, :side] for image in (on_screen, printed))
        assert ink(a) > 1, glyph
        # Renderers differ only in how they shade the pixels along an edge.
        edge_pixels = (~near(a, WHITE, 0) & ~near(a, (0, 0, 0), 0)).sum()
        assert ink(b) == pytest.approx(ink(a), abs=0.1 * edge_pixels), glyph
        for one, other in (a, b), (b, a):
            clear, faint = bounds(~near(one, WHITE, 40), dpi), bounds(~near(other, WHITE, 10), dpi)
            assert ((faint - clear) * [1, 1, -1, -1]).max() < 0.14, glyph


@pytest.mark.parametrize(
    "cards, texts, size, runs, command",
    [
        (1, 400, "63x520mm", 12, ["preview", "deck.yaml", 1, "-o", "made.png"]),
        (600, 2, "poker", 3, ["build", "deck.yaml", "-o", "made.pdf"]),
    ],
    ids=["one card in bands", "many cards"],
)
def test_threads_share_many_fonts(shop, cards, texts, size, runs, command):
    """Cairo would keep only ten open, and close one under a thread that is using it."""
    fonts = [font for font, _, _ in sample_faces(shop, random.Random(13)) if re.match("Lato|DejaVu S|Nimbus", font)]
    assert len(fonts) > 20
    font = "'${fonts[(i + index) % #fonts + 1]}'"
    shop.deck(
        f"- {{for: {{i: 1..{texts}}}, text: 'a${{i}}', font: {font}, size: '${{3 + index / 999}}', "
        "box: ['${5 + i % 4 * 13}', '${5 + i // 4 * 5}', 12, 5]}",
        f"{{a: {{count: {cards}, fields: {{index: {{deal: 1..600}}}}}}}}",
        f"size: {size}\nparams: {{fonts: {json.dumps(fonts)}}}",
    )
    made = set()
    for _ in range(runs):
        shop.run(*command, env={"DECKLE_THREADS": "4"})
        made.add((shop / command[-1]).read_bytes())
    assert len(made) == 1
