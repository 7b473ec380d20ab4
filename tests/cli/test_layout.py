"""Layout by content: stacks, auto, padding, background, min_scale, avoid, same_size, shadows, polygons and outlines."""

import numpy as np
import pytest
from PIL import ImageColor
from pytest import approx

from harness import BLACK, BLUE, GREEN, RED, bounds, near

DPI = 254  # ten pixels to a millimetre
# A line of this style is 5 mm tall, and each of its letters is LETTER wide.
MONO = "{font: DejaVu Sans Mono, size: 4, line_height: 1.25}"
LETTER = 4 * 1233 / 2048
ON_RED, ON_BLUE = "background: [{rect: , fill: red}]", "background: [{rect: , fill: blue}]"
WIDE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1" fill="#f00"/></svg>'


def write(shop, *layers, groups="{a: {count: 1}}", more=""):
    """The layers are on lines 4, 5 and so on, in the style MONO."""
    shop.write("wide.svg", WIDE)
    body = "".join(f"\n    - {layer}" for layer in layers)
    shop.deck(f"- style: mono\n  group:{body}", groups, f"size: 60x60mm\nstyles: {{mono: {MONO}}}\n{more}")


def draw(shop, *layers, **options):
    write(shop, *layers, **options)
    return shop.page(shop.trimmed_pdf(), dpi=DPI)


def assert_boxes(image, *expected):
    """Left, top, right and bottom of what is red, blue and lime."""
    for color, box in zip((RED, BLUE, GREEN), expected):
        assert bounds(near(image, color, 110), DPI) == approx(box, abs=0.15), color


def words(shop, *layers, **options):
    write(shop, *layers, **options)
    return {word.text: word for word in shop.words(shop.trimmed_pdf())}


def font_size(word):
    return (word.right - word.left) / len(word.text) / LETTER * 4


def rect(color, keys):
    return f"{{rect: , fill: {color}, {keys}}}"


A, B = rect("red", "width: 10, height: 5"), rect("blue", "width: 20, height: 10")
TALL, LONG = rect("red", "height: 5"), rect("red", "width: 5")


@pytest.mark.parametrize(
    "children, keys, red, blue",
    [
        ([TALL, B], "gap: 2", [10, 10, 50, 15], [10, 17, 30, 27]),
        ([A, B], "align: center", [25, 10, 35, 15], [20, 15, 40, 25]),
        ([A, B], "align: right, valign: bottom", [40, 35, 50, 40], [30, 40, 50, 50]),
        ([A, B], "valign: middle, gap: 1", [10, 22, 20, 27], [10, 28, 30, 38]),
        ([LONG, B], "direction: right, gap: 2", [10, 10, 15, 50], [17, 10, 37, 20]),
        ([A, B], "direction: right, align: center, valign: middle", [15, 27.5, 25, 32.5], [25, 25, 45, 35]),
        ([A, B], "direction: right, align: right, valign: bottom", [20, 45, 30, 50], [30, 40, 50, 50]),
        ([rect("red", "grow: 1"), rect("blue", "grow: 3")], "gap: 4", [10, 10, 50, 19], [10, 23, 50, 50]),
        ([rect("red", "grow: 1, height: 10"), rect("blue", "grow: 1")], "gap: 0", [10, 10, 50, 35], [10, 35, 50, 50]),
        ([A, "{group: [], grow: 1}", B], "gap: 3", [10, 10, 20, 15], [10, 40, 30, 50]),
        ([A, "{rect: [3, 2, 50%, 4], fill: blue}"], "gap: 0", [10, 10, 20, 15], [13, 17, 33, 21]),
        (
            [A, "{text: ''}", "{stack: [{text: ' '}]}", "{text: x, when: false}", B],
            "gap: 2",
            [10, 10, 20, 15],
            [10, 17, 30, 27],
        ),
        ([A, "{text: '{mono:} {mono:}'}", B], "gap: 2", [10, 10, 20, 15], [10, 17, 30, 27]),
        ([A, "{text: 0}", "{text: 'aaaaaaaaa bbbbbbbbb'}", B], "gap: 0", [10, 10, 20, 15], [10, 30, 30, 40]),
        (["{image: wide.svg}", B], "gap: 0", [10, 10, 50, 30], [10, 30, 30, 40]),
        (["{image: wide.svg, height: 4}", B], "direction: right", [10, 10, 18, 14], [18, 10, 38, 20]),
        (["{image: wide.svg, height: 4}", B], "align: left", [10, 10, 18, 14], [10, 14, 30, 24]),
        (["{ellipse: , fill: red, height: 20}", B], "align: right", [30, 10, 50, 30], [30, 30, 50, 40]),
        (["{image: wide.svg, grow: 1}", B], "align: center", [10, 15, 50, 35], [20, 40, 40, 50]),
        (["{image: wide.svg, grow: 1, fit: cover}", B], "gap: 0", [10, 10, 50, 40], [10, 40, 30, 50]),
        ([f"{{text: abc, width: auto, {ON_RED}}}", B], "gap: 0", [10, 10, 10 + 3 * LETTER, 15], [10, 15, 30, 25]),
        (
            [f"{{text: 'aaaaaa bbbbbb', {ON_RED}}}", B],
            "direction: right, valign: top",
            [10, 10, 30, 20],
            [30, 10, 50, 20],
        ),
        ([f"{{row: [{rect('red', 'for: {n: 1..5}')}], item: 10}}", B], "gap: 0", [10, 10, 50, 30], [10, 30, 30, 40]),
        (
            [rect("red", "grow: 1, max_width: 5"), rect("blue", "grow: 1")],
            "direction: right",
            [10, 10, 15, 50],
            [15, 10, 50, 50],
        ),
        (
            [rect("red", "grow: 1, max_width: 5"), B],
            "direction: right, align: right",
            [25, 10, 30, 50],
            [30, 10, 50, 20],
        ),
    ],
)
def test_a_stack_places_its_layers(shop, children, keys, red, blue):
    assert_boxes(draw(shop, f"{{stack: [{', '.join(children)}], box: [10, 10, 40, 40], {keys}}}"), red, blue)


def test_stacks_nest_through_use(shop):
    shop.write("inner.yaml", f"layers: [{{stack: [{{text: $n}}, {{text: $n}}], padding: 1, gap: 1, {ON_RED}}}]")
    shop.write("outer.yaml", f"layers: [{{stack: [{{use: inner.yaml}}, {rect('blue', 'height: 2')}]}}]")
    uses = "{use: outer.yaml, with: {n: 7}}, {use: inner.yaml, with: {n: ''}}"
    image = draw(shop, f"{{stack: [{uses}, {rect('lime', 'height: 3')}], box: [10, 10, 40, 40], gap: 2}}")
    assert_boxes(image, [10, 10, 50, 23], [10, 23, 50, 25], [10, 27, 50, 30])


@pytest.mark.parametrize(
    "padding, inside",
    [
        ("2", [12, 12, 48, 28]),
        ("[1, 2]", [12, 11, 48, 29]),
        ("[1, 2, 3]", [12, 11, 48, 27]),
        ("[1, 2, 3, 4]", [14, 11, 48, 27]),
        ("10%", [14, 14, 46, 26]),
    ],
)
def test_padding_is_as_in_css_and_the_background_lies_under_it(shop, padding, inside):
    image = draw(shop, f"{{rect: [10, 10, 40, 20], fill: blue, padding: {padding}, {ON_RED}}}")
    assert_boxes(image, [10, 10, 50, 30], inside)


@pytest.mark.parametrize(
    "layer, width, height",
    [
        ("text: abcd, box: [5, 5, auto, auto], padding: [1, 2]", 4 * LETTER + 4, 7),
        ("text: abcd efg, box: [5, 5, auto, auto], max_width: 15", 4 * LETTER, 10),
        ("text: abcd efg, box: [5, 5, 15, auto]", 15, 10),
        ("text: abcd, box: [5, 5, 40, 20], width: auto", 4 * LETTER, 20),
        ("text: abcd, box: [5, 5, auto, auto], avoid: [40, 0, 15, 5]", 4 * LETTER, 5),
        ("image: wide.svg, box: [5, 5, auto, 6]", 12, 6),
        ("image: wide.svg, box: [5, 5, 30, auto]", 30, 15),
        ("stack: [{text: ab}, {text: abcde}], box: [5, 5, auto, auto], gap: 1", 5 * LETTER, 11),
        ("stack: [{text: ab}, {text: abc}], box: [5, 5, auto, auto], gap: 1, direction: right", 5 * LETTER + 1, 5),
    ],
)
def test_auto_follows_the_content(shop, layer, width, height):
    assert_boxes(draw(shop, f"{{{layer}, {ON_RED}}}"), [5, 5, 5 + width, 5 + height])


def test_empty_text_with_an_auto_box_has_no_background(shop):
    assert (draw(shop, f"{{text: '', box: [5, 5, auto, auto], padding: 2, {ON_RED}}}")[:-1, :-1] == 255).all()


@pytest.mark.parametrize(
    "second, height, sizes",
    [
        ("size: 8", 15, [4, 8]),
        ("size: 8", 12, [3.2, 6.4]),
        ("size: 8", 11.9, [3.12, 6.24]),
        ("size: 8, min_size: 7.2", 12, [2.4, 7.2]),
    ],
)
def test_min_scale_shrinks_all_text_together_and_no_further_than_it_must(shop, second, height, sizes):
    found = words(
        shop, f"{{stack: [{{text: one}}, {{text: two, {second}}}], box: [5, 5, 50, {height}], min_scale: 50%}}"
    )
    assert [font_size(found["one"]), font_size(found["two"])] == approx(sizes, abs=0.01)


def test_a_nested_min_scale_protects_its_text(shop):
    found = words(
        shop, "{stack: [{text: one}, {stack: [{text: two}], min_scale: 100%}], box: [5, 5, 50, 8], min_scale: 50%}"
    )
    assert [font_size(found["one"]), font_size(found["two"])] == approx([2.4, 4], abs=0.01)


@pytest.mark.parametrize(
    "valign, avoid, corners",
    [
        ("top", "[0, 0, 10, 5]", [(20, 10), (10, 15), (10 + 6 * LETTER, 15)]),
        ("top", "[0, 0, 30, 7]", [(10, 17), (10 + 6 * LETTER, 17), (10, 22)]),
        ("top", "[[0, 0, 10, 5], [15, 5, 15, 5]]", [(20, 10), (10, 15), (10, 20)]),
        # Clear of the box, the text takes a line less than it would at the top.
        ("middle", "[0, 0, 10, 10]", [(10, 25), (10 + 6 * LETTER, 25), (10, 30)]),
        ("bottom", "[0, 0, 10, 10]", [(10, 40), (10 + 6 * LETTER, 40), (10, 45)]),
        ("bottom", "[15, 28, 15, 12]", [(10, 35), (10, 40), (10, 45)]),
        ("bottom", "[0, 33, 30, 7]", [(10, 33), (10 + 6 * LETTER, 33), (10, 38)]),
    ],
)
@pytest.mark.parametrize("layer", ["text: aaaaa bbbbb ccccc", "stack: [{text: aaaaa bbbbb ccccc}]"])
def test_lines_keep_out_of_avoided_boxes(shop, layer, valign, avoid, corners):
    found = words(shop, f"{{{layer}, box: [10, 10, 30, 40], valign: {valign}, avoid: {avoid}}}")
    places = [(word.left, (word.top + word.bottom) / 2 - 2.5) for _, word in sorted(found.items())]
    assert np.array(places) == approx(np.array(corners), abs=0.1)


SAME = {
    "text": "{text: $name, box: [5, 5, 24.1, 10], min_size: 1, same_size: name}",
    "stack": "{stack: [{text: $name}], box: [5, 5, 24.1, 10], min_scale: 30%, same_size: name}",
}


@pytest.fixture(params=SAME)
def two_sets(shop, request):
    """The long name, in a set that is not built by default, fits at about half the size."""
    write(shop, SAME[request.param])
    sets = f"""sets:
      base: {{groups: {{a: {{cards: [{{name: short}}, {{name: tiny}}]}}}}}}
      extra: {{groups: {{b: {{cards: [{{name: {'l' * 20}}}]}}}}}}"""
    shop.edit("deck.yaml", "groups: {a: {count: 1}}", sets)
    return shop


@pytest.mark.parametrize("flags", [[], ["--sets", "all"], ["--sets", "base"], ["--only", "base/a/tiny-1"]])
def test_same_size_is_that_of_the_longest_text_in_any_set(two_sets, flags):
    two_sets.run("build", "deck.yaml", "--layout", "single", "--marks", "none", "-o", "deck.pdf", *flags)
    pages = range(1, two_sets.page_count("deck.pdf") + 1)
    sizes = [font_size(word) for page in pages for word in two_sets.words("deck.pdf", page)]
    # Text shrinks in steps of a quarter of a point, and a stack in steps of 2%.
    wanted = 2 if "stack" in (two_sets / "front.yaml").read_text() else 4 - 23 * 0.25 * 25.4 / 72
    assert sizes and sizes == approx([wanted] * len(sizes), abs=0.005)


def test_same_size_holds_in_a_preview(two_sets):
    image = two_sets.preview("deck.yaml", 1, "--dpi", DPI)
    printed = two_sets.page(two_sets.trimmed_pdf(), dpi=DPI)
    assert bounds(near(image, BLACK, 150), DPI) == approx(bounds(near(printed, BLACK, 150), DPI), abs=0.15)


def test_a_longer_text_changes_every_card_that_shares_its_size(two_sets):
    two_sets.run("lock", "deck.yaml", "--sets", "base")
    assert two_sets.changes("deck.yaml", "--sets", "base") == {"print": [], "remove": []}
    two_sets.edit("deck.yaml", "l" * 20, "l" * 24)
    assert two_sets.changes("deck.yaml", "--sets", "base")["print"] == ["base/a/short-1", "base/a/tiny-1"]


@pytest.mark.parametrize(
    "layer, shadow",
    [
        ("rect: [10, 10, 20, 10], fill: red", [13, 12, 33, 22]),
        ("image: wide.svg, box: [10, 10, 20, 10]", [13, 12, 33, 22]),
        ("image: wide.svg, box: [10, 10, 20, 10], rotate: 90", [18, 7, 28, 27]),
        ("image: wide.svg, box: [10, 10, 10, 10], fit: cover, flip: both", [13, 12, 23, 22]),
        ("group: [{rect: , fill: red}], box: [10, 10, 20, 10], scale: 0.5", [16.5, 13.5, 26.5, 18.5]),
    ],
)
def test_a_shadow_is_the_layers_silhouette_and_does_not_turn_with_it(shop, layer, shadow):
    image = draw(shop, f"{{{layer}, shadow: {{offset: [3, 2], blur: 0, color: blue}}}}")
    assert bounds(near(image, BLUE, 60), DPI) == approx(shadow, abs=0.2)


def test_a_shadow_blurs_as_in_css(shop):
    image = draw(shop, "{rect: [10, 10, 20, 40], fill: red, shadow: {offset: [10, 0], blur: 4, color: black}}")
    # The edge is at 40 mm, and the deviation is half of the blur.
    assert image[300, [380, 400, 420, 470], 0] == approx([40, 128, 215, 255], abs=8)


@pytest.mark.parametrize(
    "layer, more, box, area",
    [
        ("polygon: 4, box: [10, 10, 40, 40]", "", [10, 10, 50, 50], 800),
        ("polygon: 6, box: [10, 10, 40, 40]", "", [12.68, 10, 47.32, 50], 1039.2),
        ("polygon: 6, box: [10, 10, 40, 38]", "", [10, 11.68, 50, 46.32], 1039.2),
        ("polygon: 3, box: [10, 10, 40, 40]", "", [10, 12.68, 50, 47.32], 692.8),
        ("outline: 2", "", [2, 2, 58, 58], 56**2),
        ("outline: 2, radius: 10", "", [2, 2, 58, 58], 56**2 - (4 - np.pi) * 100),
        ("outline: 10", "shape: round", [10, 10, 50, 50], np.pi * 400),
    ],
)
def test_polygons_and_outlines(shop, layer, more, box, area):
    write(shop, f"{{{layer}, fill: red}}", more=more)
    red = near(shop.preview("deck.yaml", 1, "--dpi", DPI), RED, 127)
    assert bounds(red, DPI) == approx(box, abs=0.15) and red.sum() / 100 == approx(area, rel=0.005)


def test_every_css_colour_name(shop):
    names = sorted(ImageColor.colormap)
    assert len(names) == 148
    write(
        shop,
        f"{{row: [{{rect: , fill: $name, for: {{name: [{', '.join(names)}]}}}}], item: 4, align: left, valign: top}}",
    )
    image = shop.preview("deck.yaml", 1, "--dpi", DPI)
    drawn = {name: tuple(image[place // 15 * 40 + 20, place % 15 * 40 + 20]) for place, name in enumerate(names)}
    assert drawn == {name: ImageColor.getrgb(name) for name in names}


@pytest.mark.parametrize(
    "name, size",
    {
        "a3": "297 420",
        "a4": "210 297",
        "a5": "148 210",
        "a6": "105 148",
        "letter": "215.9 279.4",
        "half-letter": "139.7 215.9",
        "legal": "215.9 355.6",
        "tabloid": "279.4 431.8",
        "a4-letter": "210 279.4",
    }.items(),
)
def test_a_paper_name_is_a_size(shop, name, size):
    shop.deck('- {text: "${deckle.width} ${deckle.height}", box: safe}', more=f"size: {name}")
    assert shop.text(shop.trimmed_pdf()).strip() == size


BLOCK = "{group: [{rect: [0, 0, 20, 20]}]"


@pytest.mark.parametrize(
    "layer, message",
    [
        (
            "stack: [{text: a}, {text: b}], box: [5, 5, 30, 8], gap: 1",
            "this stack's layers do not fit its box: it needs 30x11 mm, and the box is 30x8 mm, so it is 3 mm too tall",
        ),
        (
            "stack: [{text: a}, {text: b}], box: [5, 5, 30, 8], padding: 1, min_scale: 80%",
            "with its text at 80% it needs 28x8 mm, and the box within its padding is 28x6 mm, so it is 2 mm too tall",
        ),
        (f"stack: [{A}, {B}], box: [5, 5, 26, 10], direction: right", "so it is 4 mm too wide"),
        ("stack: [{stack: [{text: a}, {text: b}]}], box: [5, 5, 30, 8]", "so it is 2 mm too tall"),
        ("stack: [{text: abcdefghij}], box: [5, 5, 20, 8]", "the text 'abcdefghij' does not fit its box"),
        ("text: abcdefghij, box: [5, 5, auto, auto], max_width: 20", "so it is 4.08 mm too wide"),
        ("stack: [{text: a}, {text: b}], box: [5, 53, 30, auto]", "so it is 3 mm too tall"),
        ("text: a, box: [5, 5, 30, 10], avoid: [0, 0, 30, 9]", "so it is 4 mm too tall"),
        (f"stack: [{BLOCK}, grow: 1}}, {B}], box: [5, 5, 30, 20]", "so it is 10 mm too tall"),
        (f"stack: [{BLOCK}}}], box: [5, 5, 30, 12], direction: right", "so it is 8 mm too tall"),
        ("row: [{rect: , for: {n: 1..3}}], item: 10, box: [5, 5, 25, 12]", "so it is 8 mm too tall"),
        (
            "text: abcdefghijklmnop, arc: 8",
            "it is 38.53 mm long, and the circle holds 27.14 mm, so it is 11.39 mm too long",
        ),
        ("text: a, arc: -3", "it is 5 mm tall, and the radius is 3 mm, so it is 2 mm too tall"),
        ("text: abc, arc: 20, box: safe, avoid: [20, 0, 14, 5]", "the text 'abc' enters an avoided box"),
    ],
)
def test_content_that_does_not_fit_names_the_card_and_the_excess(shop, layer, message):
    write(shop, f"{{{layer}, when: $big}}", groups="{a: {cards: [{id: fine, big: false}, {id: crowded, big: true}]}}")
    errors = shop.fails("build", "deck.yaml")
    assert errors.startswith("front.yaml:4:") and message in errors.splitlines()[0]
    assert "card: base/a/crowded-1" in errors and "fine" not in errors


@pytest.mark.parametrize(
    "layer, message, hint",
    [
        ("stack: [{rect: }]", "this layer has no height of its own", "add 'height' or 'grow'"),
        ("stack: [{rect: }], direction: right", "this layer has no width of its own", "add 'width' or 'grow'"),
        ("stack: [{text: a, box: safe}]", "cannot have a named box", "give it 'width' and 'height'"),
        ("text: a, grow: 1", "'grow' is for a layer that stands directly in a stack", "move it"),
        ("rect: [0, 0, auto, 5]", "cannot be auto", "give it a length"),
        ("text: a, height: auto, size: 50%", "a fixed length where the box follows the text", "9pt"),
        ("text: a, padding: [1, 2, 3, 4, 5]", "one to four lengths", "[top, right, bottom, left]"),
        ("text: a, avoid: safe", "[x, y, w, h]", "this box's corner"),
        ("text: a, avoid: [0, 0, auto, 1]", "four lengths", "only a layer's own box"),
        ("stack: [], direction: rigth", "'direction'", "'right'"),
        ("stack: [], min_scale: 70", "from 0.02 to 1", "range"),
        ("stack: [{text: abcdefghij}], width: 9, min_scale: 90%", "too wide", "lower the stack's 'min_scale'"),
        ("rect: , shadow: {blurr: 1}", "unknown key 'blurr'", "'blur'"),
        ("rect: , shadow: black", "true or a map", "offset"),
        ("polygon: 2", "'polygon' must be", "3"),
        ("outline: 30", "less than half of the card", "millimetres"),
    ],
)
def test_a_mistake_is_reported_at_its_place(shop, layer, message, hint):
    write(shop, f"{{{layer}}}")
    errors = shop.fails("build", "deck.yaml")
    assert errors.startswith("front.yaml:4:") and message in errors.splitlines()[0]
    assert hint in errors.splitlines()[0] + errors.partition("hint:")[2]
