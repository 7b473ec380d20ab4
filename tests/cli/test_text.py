"""Text layers: fitting, fonts, markup and inline icons."""

from pathlib import Path

import numpy as np
import pytest

from harness import BLACK, BLUE, RED, bounds, near, outputs

DPI = 254  # ten pixels to a millimetre
png, pdf, both_outputs = outputs(DPI)
DECK = "size: 40x30mm\nicons: {dot: dot.svg}\n"
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="#f00"/></svg>'
PROSE = "Draw two cards, then give one of them to the player on your left, who may not refuse it."
SHALOM = "\u05e9\u05dc\u05d5\u05dd"


def write(shop, text, keys="size: 5", box="[5, 5, 30, 20]", more=""):
    """The text is on line 2 of the template, and the keys, separated by semicolons, start on line 3."""
    shop.write("dot.svg", DOT)
    lines = [f"- text: '{text}'", *keys.split("; "), f"box: {box}"]
    shop.deck("\n  ".join(lines), more=DECK + more)


def draw(shop, *arguments, **options):
    write(shop, *arguments, **options)
    return png(shop)


def printed_lines(shop):
    return [line.strip() for line in shop.text(shop.trimmed_pdf()).splitlines() if line.strip()]


def font_file(shop):
    return Path(shop.tool("fc-match", "-f", "%{file}", "DejaVu Serif").decode()).read_bytes()


def extent(image, color=BLACK):
    return bounds(near(image, color, 100), DPI)


def lines_of(image, dpi=DPI):
    """The bounds of each band of ink, from the top."""
    ink = near(image, BLACK, 200)
    edges = np.flatnonzero(np.diff(ink.any(axis=1))) + 1
    rows = np.arange(len(ink))[:, None]
    return np.array([bounds(ink & (rows >= top) & (rows < end), dpi) for top, end in edges.reshape(-1, 2)])


def assert_refused(shop, line, message, hint, **options):
    errors = shop.run("build", "deck.yaml", status=1, **options).stderr
    first = errors.splitlines()[0]
    assert first.startswith(f"front.yaml:{line}:") and f"error: {message}" in first
    assert hint in errors.partition("hint:")[2]


def test_text_wraps_inside_its_box(shop):
    write(shop, PROSE, "size: 8pt")
    left, top, right, bottom = extent(png(shop))
    assert 5 <= left and 5 <= top and right <= 35 and bottom <= 25
    lines = printed_lines(shop)
    assert len(lines) > 3 and " ".join(lines) == PROSE


def test_without_wrap_only_the_text_breaks_lines(shop):
    write(shop, r"one two three four five\nsix", "size: 5; min_size: 1; wrap: false")
    assert printed_lines(shop) == ["one two three four five", "six"]


@pytest.mark.parametrize("align, share", [("left", 0), ("center", 0.5), ("right", 1)])
def test_align_places_every_line(shop, align, share):
    lines = lines_of(draw(shop, r"HHHH\nH", f"size: 5; align: {align}"))
    assert lines[:, 0] * (1 - share) + lines[:, 2] * share == pytest.approx([5 + 30 * share] * 2, abs=0.6)


def test_justify_fills_every_line_but_the_last(shop):
    lines = lines_of(draw(shop, "HH HH HH HH", "size: 5; align: justify"))
    assert lines[0, 2] == pytest.approx(35, abs=0.6)
    assert lines[1, 2] < 15


@pytest.mark.parametrize("valign, drop", [("top", 0), ("middle", 7), ("center", 7), ("bottom", 14)])
def test_valign_shares_out_the_spare_height(shop, valign, drop):
    default = extent(draw(shop, "H", "size: 5; line_height: 1.2"))
    assert default[1] < 7
    # The line takes 6 mm of the box's 20.
    moved = extent(draw(shop, "H", f"size: 5; line_height: 1.2; valign: {valign}"))
    assert moved - default == pytest.approx([0, drop, 0, drop], abs=0.15)


def test_lines_are_as_far_apart_as_the_font_asks(shop):
    lines = lines_of(draw(shop, r"H\nH"))
    # Lato's ascent, descent and line gap add up to 1.2 times its size.
    assert lines[1, 1] - lines[0, 1] == pytest.approx(6, abs=0.15)


def test_line_height_and_letter_spacing(shop):
    lines = lines_of(draw(shop, r"HHH\nHHH", "size: 4; line_height: 2; letter_spacing: 1.5"))
    plain = extent(draw(shop, "HHH", "size: 4"))
    assert lines[1, 1] - lines[0, 1] == pytest.approx(8, abs=0.15)
    assert (lines[0, 2] - lines[0, 0]) - (plain[2] - plain[0]) == pytest.approx(3, abs=0.25)


def test_text_shrinks_only_as_far_as_it_must(shop):
    left, _, right, _ = extent(draw(shop, "HHHHHHHH", "size: 10; min_size: 1"))
    assert 5 <= left < 5.7 and 33.8 < right <= 35
    assert np.array_equal(draw(shop, "H", "size: 10; min_size: 1"), draw(shop, "H", "size: 10"))


@pytest.mark.parametrize(
    "text, keys, line, message, hint",
    [
        (
            "Unpronounceable",
            "size: 20pt",
            2,
            "the text 'Unpronounceable' does not fit its box: at 20 pt",
            "add 'min_size'",
        ),
        (r"a\nb\nc\nd", "size: 30pt; min_size: 25pt", 2, "the text 'a", "lower 'min_size'"),
        ("Unpronounceable", "size: 12", 2, "the text 'Unpronounceable' does not fit", "did you mean 12pt?"),
        ("a", "size: 9pt; min_size: 8", 4, "'min_size' must be no larger than 'size'", "write 8pt"),
        ("a", "font: Latto", 3, "the font 'Latto' is not installed", "did you mean 'Lato'?"),
        ("a", "font: Lato 12", 3, "the font 'Lato 12' has a size in its name", "size: 12pt"),
        ("a", "font: DejaVu Math TeX Gyre Bold", 3, "the font 'DejaVu Math TeX Gyre' has no bold face", "'fonts:'"),
        ("*a*", "font: DejaVu Math TeX Gyre", 3, "the font 'DejaVu Math TeX Gyre' has no italic face", "'fonts:'"),
        (SHALOM[0], "font: Lato", 2, f"the font 'Lato' has no glyph for '{SHALOM[0]}' (U+05E9)", "name a fallback"),
        ("\u0378", "font: Lato", 2, "the font 'Lato' has no glyph for", "no installed font has it"),
        ("a", "font: Lato Condensed", 3, "the font 'Lato' has no condensed face", "'fonts:'"),
        ("{dott}", "size: 5", 2, "unknown icon {dott}", "did you mean 'dot'?"),
    ],
)
def test_text_that_would_misprint_is_refused(shop, text, keys, line, message, hint):
    write(shop, text, keys)
    assert_refused(shop, line, message, hint)


@pytest.mark.parametrize(
    "text, font, faces",
    [
        ("a **b** *c* ***d***", "Lato", {"Lato-Regular", "Lato-Bold", "Lato-Italic", "Lato-BoldItalic"}),
        ("a", "Lato Light Italic", {"Lato-LightItalic"}),
        (f"a{SHALOM}", "Lato, DejaVu Sans", {"Lato-Regular", "DejaVuSans"}),
        (f"a{SHALOM}", "Lato, DejaVu Sans Bold", {"Lato-Bold", "DejaVuSans-Bold"}),
        ("a", "Lato Heavy", {"Lato-Heavy"}),
        ("a", "DejaVu Sans Condensed", {"DejaVuSansCondensed"}),
    ],
)
def test_the_faces_asked_for_are_embedded(shop, text, font, faces):
    write(shop, text, f"font: {font}")
    assert shop.fonts(shop.trimmed_pdf()) == faces


def test_the_hint_for_a_missing_glyph_keeps_the_style(shop):
    write(shop, f"a{SHALOM}", "font: Lato Bold")
    suggested = shop.fails("build", "deck.yaml").partition("as in font: ")[2].splitlines()[0]
    write(shop, f"a{SHALOM}", f"font: {suggested}")
    assert "Lato-Bold" in shop.fonts(shop.trimmed_pdf())


@pytest.mark.parametrize(
    "text, keys, printed",
    [
        ("<b>&amp; 50%</b>", "size: 3", "<b>&amp; 50%</b>"),
        (r"\*a\* \{dot} 2*3*4", "size: 3", "*a* {dot} 2*3*4"),
        (r"**a** {dot} \n", "size: 3; markup: false", r"**a** {dot} \n"),
    ],
)
def test_what_is_not_markup_is_printed(shop, text, keys, printed):
    write(shop, text, keys)
    assert printed_lines(shop) == [printed]


def test_lines_break_alike_in_pdf_and_in_png_at_any_dpi(shop):
    write(shop, PROSE.upper().replace(",", ""), "size: 7.3pt; line_height: 1.3")
    expected = lines_of(pdf(shop))
    assert len(expected) > 3
    for dpi in (96, 150, 600):
        assert lines_of(png(shop, dpi), dpi) == pytest.approx(expected, abs=0.45)


@both_outputs
@pytest.mark.parametrize("align", ["left", "center", "right", "justify"])
def test_an_icon_stands_on_the_baseline_after_its_word(shop, output, align):
    write(shop, "H H{dot} MMMMMM", f"size: 5; align: {align}")
    image = output(shop)
    left, top, right, bottom = extent(image, RED)
    letters = extent(image[: int(bottom * 10) + 10])
    assert [right - left, bottom - top] == pytest.approx([4.25, 4.25], abs=0.2)
    assert bottom == pytest.approx(letters[3], abs=0.15)
    assert 0 < left - letters[2] < 1


def test_an_icon_shrinks_with_the_text_and_takes_its_tint(shop):
    image = draw(shop, "HHHHHH{dot}", "size: 10; min_size: 1; tint: blue")
    icon, letters = extent(image, BLUE), extent(image)
    assert icon[2] <= 35
    # Lato's capitals are 0.72 of its size.
    assert (icon[3] - icon[1]) / (letters[3] - letters[1]) == pytest.approx(0.85 / 0.72, abs=0.06)


@both_outputs
def test_an_outline_lies_outside_the_letters(shop, output):
    plain = extent(draw(shop, "H", "size: 15"))
    write(shop, "H", "size: 15; color: blue; stroke: red; stroke_width: 1")
    image = output(shop)
    assert extent(image, BLUE) == pytest.approx(plain, abs=0.2)
    assert extent(image, RED) == pytest.approx(plain + [-1, -1, 1, 1], abs=0.2)
    assert printed_lines(shop) == ["H"]


@both_outputs
def test_right_to_left_text_starts_at_the_right(shop, output):
    write(shop, f"{{dot}} {SHALOM}", "size: 5; font: DejaVu Sans")
    image = output(shop)
    icon, letters = extent(image, RED), extent(image)
    assert icon[2] == pytest.approx(35, abs=0.5)
    assert 15 < letters[0] and letters[2] < icon[0]


def test_a_deck_brings_its_own_font_files(shop):
    shop.write("type/serif.ttf", font_file(shop))
    no_system_fonts = {"FONTCONFIG_FILE": str(shop.write("fonts.conf", "<fontconfig/>"))}
    installed = draw(shop, "Hamlet", "font: DejaVu Serif")
    assert_refused(shop, 3, "the font 'DejaVu Serif' is not installed", "'fonts:'", env=no_system_fonts)
    write(shop, "Hamlet", "font: DejaVu Serif", more="fonts: [type/serif.ttf]")
    shop.run("build", "deck.yaml", "--layout", "single", "--bleed", 0, "-o", "own.pdf", env=no_system_fonts)
    assert extent(shop.page("own.pdf", dpi=DPI)) == pytest.approx(extent(installed), abs=0.25)


def test_a_font_file_that_is_cut_short_is_named(shop):
    shop.write("cut.ttf", font_file(shop)[:100_000])
    write(shop, "a", more="fonts: [cut.ttf]")
    assert shop.fails("build", "deck.yaml").startswith("deck.yaml:5:8: error: cannot use the font 'cut.ttf'")
