"""Styles, bullets, paragraphs, hyphenation, arcs, and the finer points of markup."""

import numpy as np
import pytest
from pytest import approx

from harness import BLACK, BLUE, RED, bounds, near

DPI = 254  # ten pixels to a millimetre
# A line of the style mono is 5 mm tall, and each of its letters is LETTER wide.
LETTER = 4 * 1233 / 2048
DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="#f00"/></svg>'
DECK = """
size: 60x60mm
icons: {w: dot.svg, W/U: dot.svg, "+1": dot.svg, "2": dot.svg, Münze: dot.svg, victory point: dot.svg}
tables: {keywords: {Guard: Blocks.}}
styles:
  mono: {font: DejaVu Sans Mono, size: 4, line_height: 1.25}
  half: {size: 50%}
  blue: {color: blue, tint: blue}
  large: {size: 200%, match: [Flying, First strike]}
  listed: {size: 150%, match: $keywords}
  pale: {color: ivory}
  under: {underline: true}
  struck: {strike: true}
  caps: {small_caps: true}
  heavy: {bold: true, italic: true}
  serif: {font: DejaVu Serif}
  outlined: {stroke: red}
"""


def write(shop, text, keys="style: mono", box="[5, 5, 50, 50]", more=""):
    shop.write("dot.svg", DOT)
    shop.deck(f"- {{text: '{text}', box: {box}, {keys}}}", more=DECK + more)


def words(shop, *arguments, **options):
    write(shop, *arguments, **options)
    return shop.words(shop.trimmed_pdf())


def lines(shop, *arguments, **options):
    write(shop, *arguments, **options)
    return [" ".join(line.split()) for line in shop.text(shop.trimmed_pdf()).splitlines() if line.strip()]


def draw(shop, *arguments, **options):
    write(shop, *arguments, **options)
    return shop.page(shop.trimmed_pdf(), dpi=DPI)


def scales(found):
    """The size of each word, as a share of the style mono's."""
    return {word.text: round((word.right - word.left) / len(word.text) / LETTER, 2) for word in found}


def test_inline_styles_nest(shop):
    assert scales(words(shop, "aa {half:bb {half:cc} dd} ee")) == {"aa": 1, "bb": 0.5, "cc": 0.25, "dd": 0.5, "ee": 1}


def test_match_takes_whole_words_in_their_own_case(shop):
    found = scales(words(shop, r"Flying\nflying Flyings\nFirst strike\nGuard"))
    assert found == {"Flying": 2, "flying": 1, "Flyings": 1, "First": 2, "strike": 2, "Guard": 1.5}


def test_without_markup_nothing_is_styled(shop):
    assert scales(words(shop, "Flying {half:a}", "style: mono, markup: false")) == {"Flying": 1, "{half:a}": 1}


def test_a_layer_inherits_styles_and_its_own_key_wins(shop):
    texts = "[{text: aa}, {text: bb, style: half}, {text: cc, style: half, size: 6}]"
    shop.write("dot.svg", DOT)
    shop.deck(f"- {{stack: {texts}, style: mono, box: safe}}", more=DECK)
    assert scales(shop.words(shop.trimmed_pdf())) == {"aa": 1, "bb": 0.5, "cc": 1.5}


def test_a_style_colours_only_its_own_words_and_icons(shop):
    image = draw(shop, "HH{blue:HH{w}}{w}")
    assert bounds(near(image, BLACK, 90), DPI)[[0, 2]] == approx([5, 5 + 2 * LETTER], abs=0.4)
    assert bounds(near(image, BLUE, 90), DPI)[[0, 2]] == approx([5 + 2 * LETTER, 8.6 + 4 * LETTER], abs=0.4)
    assert bounds(near(image, RED, 90), DPI)[[0, 2]] == approx([9 + 4 * LETTER, 12.4 + 4 * LETTER], abs=0.15)


@pytest.mark.parametrize(
    "text, keys, expected",
    [
        ("a {heavy:b} {serif:c}", "size: 4", {"Lato-Regular", "Lato-BoldItalic", "DejaVuSerif"}),
        ("a", "bold: true", {"Lato-Bold"}),
        ("a **b**", "italic: true", {"Lato-Italic", "Lato-BoldItalic"}),
    ],
)
def test_styles_and_flags_choose_fonts(shop, text, keys, expected):
    words(shop, text, keys)
    assert shop.fonts("deck.pdf") == expected


@pytest.mark.parametrize("style, key, below_baseline", [("under", "underline", 0.56), ("struck", "strike", -1.08)])
def test_underline_and_strike_span_their_words(shop, style, key, below_baseline):
    plain = draw(shop, "H H H")
    baseline = bounds(near(plain, BLACK, 127), DPI)[3]
    for text, keys, first in (f"H {{{style}:H H}}", "", 2), ("H H H", f", {key}: true", 0):
        left, top, right, bottom = bounds((plain - draw(shop, text, "style: mono" + keys))[..., 0] > 127, DPI)
        assert [left, right] == approx([5 + first * LETTER, 5 + 5 * LETTER], abs=0.15)
        assert (top + bottom) / 2 - baseline == approx(below_baseline, abs=0.15)


def test_small_capitals_are_shorter_than_capitals_and_have_no_tails(shop):
    _, top, _, baseline = bounds(near(draw(shop, "HPY"), BLACK, 127), DPI)
    for arguments in ("{caps:hpy}",), ("hpy", "style: mono, small_caps: true"):
        _, small_top, _, bottom = bounds(near(draw(shop, *arguments), BLACK, 127), DPI)
        assert (bottom - small_top) / (baseline - top) == approx(0.8, abs=0.07) and bottom == approx(baseline, abs=0.3)


def test_bullets_and_numbers_hang_and_paragraphs_have_gaps(shop):
    keys = "style: mono, bullets: true, paragraph_gap: 2"
    found = {
        word.text: word
        for word in words(shop, r"- aaaaa bbbbb\n10. ccccc ddddd\ne - f ggggggg", keys, "[5, 5, 25, 50]")
    }
    firsts = [found[text] for text in ("•", "bbbbb", "10.", "ddddd", "e", "ggggggg")]
    assert [(word.left - 5) / LETTER for word in firsts] == approx([0, 2, 0, 4, 0, 0], abs=0.01)
    assert np.diff([word.top for word in firsts]) == approx([5, 7, 5, 7, 5], abs=0.01)
    assert "-" in found


def test_without_bullets_a_dash_is_a_dash(shop):
    assert lines(shop, "- one") == ["- one"]


def test_a_right_to_left_bullet_hangs_on_the_right(shop):
    found = words(shop, "- אבגדה וזחטי", "font: DejaVu Sans, size: 4, bullets: true", "[5, 5, 20, 50]")
    bullet, *rest = sorted(found, key=lambda word: -word.right)
    assert (bullet.text, bullet.right) == ("•", approx(25, abs=0.01))
    assert rest[0].right == approx(rest[1].right, abs=0.01) and rest[0].top != rest[1].top


GERMAN = "Der Drachenfeuerbeschwörungsmeisterhut gibt zwei Punkte."


def test_hyphenation_keeps_a_long_word_from_shrinking_the_text(shop):
    keys = "style: mono, min_size: 1, hyphenate: true"
    assert lines(shop, GERMAN, keys, more="language: de") == [
        "Der Drachenfeuerbe-",
        "schwörungsmeisterhut",
        "gibt zwei Punkte.",
    ]
    assert set(scales(shop.words("deck.pdf")).values()) == {1}


def test_english_is_the_default_language_and_soft_hyphens_overrule_it(shop):
    narrow = "style: mono, hyphenate: true", "[5, 5, 18, 50]"
    assert lines(shop, "hyphenation", *narrow) == ["hyphen-", "ation"]
    assert lines(shop, "hyph\u00adenation", *narrow)[1] == "enation"


@pytest.mark.parametrize(
    "text, keys, more, message, hint",
    [
        (GERMAN, "style: mono", "", "31.88 mm too wide", "'hyphenate: true'"),
        ("a", "hyphenate: true", "language: tlh-QO", "no hyphenation patterns", "hyphen-tlh)"),
        ("a", "size: 4", "language: in German", "a language's tag", "pt-BR"),
        ("a", "style: mnoo", "", "unknown style 'mnoo'", "'mono'"),
        ("{hlaf:a}", "size: 4", "", "unknown style 'hlaf'", "'half'"),
        ("{outlined:a}", "size: 4", "", "'stroke' outlines a whole layer", "'style'"),
        ("a", "size: 4", "  odd: {colour: red}", "unknown key 'colour'", "'color'"),
        ("a", "size: 4", "  two words: {bold: true}", "a style cannot be called 'two words'", "letters"),
    ],
)
def test_mistakes(shop, text, keys, more, message, hint):
    write(shop, text, keys, more=more)
    errors = shop.fails("build", "deck.yaml")
    assert message in errors.splitlines()[0] and hint in errors.partition("hint:")[2]


@pytest.mark.parametrize("radius", [25, -25])
def test_text_and_icons_on_an_arc_keep_to_its_ring(shop, radius):
    image = draw(shop, "HHHHHHHHHH{w}HHHHHHHHHH", f"style: mono, arc: {radius}")
    rows, columns = np.nonzero(near(image, BLACK, 127))
    # The block is as tall as its ink, so the circle's centre is that of the box.
    distances = np.hypot(columns / 10 - 30, rows / 10 - 30)
    assert 20 < distances.min() and distances.max() < 25 and np.ptp(distances) == approx(2.95, abs=0.25)
    left, top, right, bottom = bounds(near(image, RED, 90), DPI)
    assert (left + right) / 2 == approx(30, abs=0.1)
    assert (top + bottom) / 2 == approx(7.2 if radius > 0 else 52.2, abs=0.3)


@pytest.mark.parametrize(
    "text, keys",
    [("Pale words all around it", "color: ivory"), ("Dark {pale:Pale words all around it}", "color: black")],
)
def test_a_faint_text_on_an_arc_is_quoted_by_its_words(shop, text, keys):
    write(shop, text, f"style: mono, arc: 18, {keys}")
    assert "the text 'Pale words all around it' has too little contrast" in shop.run("build", "deck.yaml").stderr


def test_text_on_an_arc_is_judged_against_its_ring_and_not_the_middle(shop):
    ring = "background: [{ellipse: , fill: navy}, {ellipse: [6, 6, 38, 38], fill: white}]"
    write(shop, "White words that go over half of the way round", f"style: mono, arc: 50%, color: white, {ring}")
    assert shop.run("build", "deck.yaml", "--strict").stderr == ""


@pytest.mark.parametrize("text", ["Create a */* ooze.", "Costs 3*. Worth 4*.", "Deal X*2 or Y*3 damage."])
def test_stars_that_stand_for_numbers_are_printed(shop, text):
    assert lines(shop, text, "size: 3") == [text] and shop.fonts("deck.pdf") == {"Lato-Regular"}


@pytest.mark.parametrize("keys", ["hyphenate: false", "hyphenate: true", "align: justify"])
def test_icons_that_touch_stay_on_one_line(shop, keys):
    for width in 22, 26, 30:
        red = near(draw(shop, "You pay {w}{w}{w}: go", f"style: mono, {keys}", f"[5, 5, {width}, 50]"), RED, 90)
        left, top, right, bottom = bounds(red, DPI)
        assert [right - left, bottom - top] == approx([11, 3.4], abs=0.2)


def test_every_name_in_icons_draws_its_icon(shop):
    text = "a {W/U} b {2} c {+1} d {Münze} e {victory point} f { w } g {w"
    assert " ".join(lines(shop, text)) == "a b c d e f { w } g {w"
    assert near(shop.page("deck.pdf", dpi=DPI), RED, 127).sum() / 100 == approx(5 * 3.4**2, rel=0.06)
