"""Backs, bleed and marks, judged on rasterised PDFs as a person would judge the paper."""

import re

import numpy as np
import pytest

from harness import MM_PER_INCH, bounds, near

DPI = 200
# Three squares make each face asymmetric. Their red says which side, green which card, and blue which square.
# They are the top left, top right and bottom left corners of a square around the centre.
FACE = """
    - {rect: bleed, fill: white}
    - for: {corner: 1..3}
      let:
        x: ${deckle.width / 2 + (corner == 2 and 8 or -12)}
        y: ${deckle.height / 2 + (corner == 3 and 8 or -12)}
      rect: [$x, $y, 4, 4]
      fill: '#${string.format("%02x%02x%02x", SIDE, 8 * deckle.index, 60 * corner)}'
"""


def numbered_deck(shop, groups):
    shop.deck(FACE.replace("SIDE", "0"), groups, "back: back.yaml")
    shop.write("back.yaml", "layers:" + FACE.replace("SIDE", "120"))


def find_squares(page):
    """The centre of every square in millimetres, by (side, card, square)."""
    code = page[..., 0].astype(np.int32) << 16 | page[..., 1].astype(np.int32) << 8 | page[..., 2]
    rows, columns = np.nonzero(code != 0xFFFFFF)
    colors = code[rows, columns]
    found = {}
    for color, count in zip(*np.unique(colors, return_counts=True)):
        red, green, blue = color >> 16, color >> 8 & 255, color & 255
        if count > 700 and red in (0, 120) and blue in (60, 120, 180) and green % 8 == 0:
            ys, xs = rows[colors == color], columns[colors == color]
            # The pixels around the square are partly covered; weighing them finds its centre within a pixel.
            top, left = ys.min() - 2, xs.min() - 2
            cover = 255.0 - page[top : ys.max() + 3, left : xs.max() + 3, 0]
            centre = [
                (cover.sum(axis=axis) * (np.arange(cover.shape[1 - axis]) + 0.5)).sum() / cover.sum() for axis in (0, 1)
            ]
            found["back" if red else "front", green // 8, blue // 60] = (
                (np.array(centre) + (left, top)) * MM_PER_INCH / DPI
            )
    return found


def assert_backs_behind_fronts(fronts, backs, behind, cards):
    """`behind` takes a point of the back to the point of the front that it lies against."""
    for card in cards:
        left, right, low = (fronts["front", card, square] for square in (1, 2, 3))
        # Turned over sideways, an upright back has its top left behind the front's top right.
        for square, expected in ((1, right), (2, left), (3, low + right - left)):
            assert np.abs(behind(backs["back", card, square]) - expected).max() < 0.1, (card, square)


PAPERS = {"a5": (148, 210), "210x148mm": (210, 148)}
# Upright or turned to fit, depending on the paper; each leaves a part-filled last sheet.
GROUPS = {
    "poker": ("{a: {count: 5}}", 5),
    "wide": ("{a: {count: 7, size: 90x42mm}}", 7),
    "mixed": (
        "{a: {count: 2}, b: {count: 3, size: 40x40mm, shape: round}, c: {count: 2, size: 46x40mm, shape: hex}}",
        7,
    ),
    "strips": ("{a: {count: 14, size: 46.19x40mm, shape: hex}}", 14),
    "strips with a point up": ("{a: {count: 14, size: 40x46.19mm, shape: hex}}", 14),
    "honeycomb": ("{a: {count: 14, size: 46.19x40mm, shape: hex}}\nprint: {hexes: honeycomb}", 14),
}


@pytest.mark.parametrize("kind", GROUPS)
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("flip, bleed", [("long", 0), ("short", 0), ("long", 2), ("short", 2)])
def test_duplex_backs_lie_behind_their_fronts_and_upright(shop, kind, paper, flip, bleed):
    groups, count = GROUPS[kind]
    numbered_deck(shop, groups)
    shop.run("build", "deck.yaml", "--layout", "duplex", "--paper", paper, "--flip", flip, "--bleed", bleed)
    width, height = PAPERS[paper]
    # The sheet turns about an edge: an upright one swaps left and right, a level one top and bottom.
    about_upright_edge = (height > width) == (flip == "long")
    pages = [find_squares(page) for page in shop.pages("out/deck.pdf", DPI)]
    seen = []
    for fronts, backs in zip(pages[::2], pages[1::2], strict=True):
        cards = sorted({card for _, card, _ in fronts})
        assert len(fronts) == len(backs) == 3 * len(cards)
        assert_backs_behind_fronts(
            fronts,
            backs,
            lambda p: np.array([width - p[0], p[1]] if about_upright_edge else [p[0], height - p[1]]),
            cards,
        )
        seen += cards
    assert seen == list(range(1, count + 1))


@pytest.mark.parametrize("kind", GROUPS)
@pytest.mark.parametrize("paper, bleed", [("a5", 0), ("210x148mm", 2), ("a4", 3)])
def test_folded_backs_lie_behind_their_fronts_and_upright(shop, kind, paper, bleed):
    groups, count = GROUPS[kind]
    numbered_deck(shop, groups)
    shop.run("build", "deck.yaml", "--layout", "fold", "--paper", paper, "--bleed", bleed, "--marks", "none")
    seen = []
    for page in shop.pages("out/deck.pdf", DPI):
        # Fold along the line that is printed: the only long run of black.
        dark = near(page, (0, 0, 0), 150)
        axis = 0 if dark.mean(axis=0).max() > dark.mean(axis=1).max() else 1
        line = PAPERS.get(paper, (210, 297))[axis] / 2
        assert (dark.mean(axis=axis).argmax() + 0.5) * MM_PER_INCH / DPI == pytest.approx(line, abs=0.15)
        squares = find_squares(page)
        cards = sorted({card for _, card, _ in squares})
        assert_backs_behind_fronts(squares, squares, lambda p: np.where(np.arange(2) == axis, 2 * line - p, p), cards)
        seen += cards
    assert seen == list(range(1, count + 1))


def test_a_back_offset_moves_only_the_backs(shop):
    numbered_deck(shop, "{a: {count: 1}}")
    shop.run("build", "deck.yaml", "--layout", "duplex", "--paper", "a5", "-o", "plain.pdf")
    shop.run("build", "deck.yaml", "--layout", "duplex", "--paper", "a5", "--back-offset", "-1.5,2", "-o", "flag.pdf")
    for page, side, shift in ((1, "front", (0, 0)), (2, "back", (-1.5, 2))):
        plain, moved = (find_squares(shop.page(pdf, page, DPI))[side, 1, 1] for pdf in ("plain.pdf", "flag.pdf"))
        assert np.allclose(moved - plain, shift, atol=0.1)
    shop.edit(
        "deck.yaml", "back: back.yaml", "back: back.yaml\nprint: {layout: duplex, paper: a5, back_offset: [-1.5, 2]}"
    )
    shop.run("build", "deck.yaml", "-o", "kept.pdf")
    assert (shop / "kept.pdf").read_bytes() == (shop / "flag.pdf").read_bytes()


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_calibration_page_reads_the_offset_that_undoes_a_drift(shop, flip):
    # A printer that drifts is played by a back page that is moved already.
    shop.run("calibrate", "--flip", flip, "--back-offset", "2,-3")
    front, back = (near(page, (0, 0, 0), 150) for page in shop.pages("out/calibration.pdf", 254))
    through = front[:, ::-1] if flip == "long" else front[::-1]
    middle = (slice(1485 - 240, 1485 + 240), slice(1050 - 240, 1050 + 240))
    cross = [bounds(through[middle], 254)[i::2].mean() for i in (0, 1)]
    x_scale, y_scale = back[middle][22:26, 100:390], back[middle][100:390, 444:448]
    zero = [bounds(x_scale, 254)[0::2].mean() + 10, bounds(y_scale, 254)[1::2].mean() + 10]
    assert np.allclose(np.subtract(cross, zero), (-2, 3), atol=0.1)


def test_a_layout_with_backs_needs_a_back(shop):
    shop.deck("- {rect: bleed}")
    assert "none of these cards has one" in shop.fails("build", "deck.yaml", "--layout", "duplex")


def test_single_gives_a_print_shop_its_boxes(shop):
    numbered_deck(shop, "{a: {count: 2}, b: {count: 1, size: 50x50mm}}")
    assert "3 cards on 6 pages" in shop.run("build", "deck.yaml", "--layout", "single", "--bleed", "3").stdout
    info = shop.tool("pdfinfo", "-box", "-f", 1, "-l", 6, "out/deck.pdf").decode()

    def box(page, name):
        return np.array(re.search(rf"Page +{page} {name}: +(.*)", info)[1].split(), float) * MM_PER_INCH / 72

    assert np.allclose(box(1, "TrimBox"), (3, 3, 66.5, 91.9), atol=0.01)
    assert np.allclose(box(1, "BleedBox"), (0, 0, 69.5, 94.9), atol=0.01)
    assert np.allclose(box(6, "TrimBox"), (3, 3, 53, 53), atol=0.01)
    assert np.allclose(find_squares(shop.page("out/deck.pdf", 4, DPI))["back", 2, 1], (24.75, 37.45), atol=0.1)


@pytest.mark.parametrize("bleed", [0, 2, 3.175, 6])
@pytest.mark.parametrize("shape, area", [("rect", 1), ("round", np.pi / 4), ("hex", 0.75)])
def test_bleed_follows_the_shape_and_goes_on_past_the_designed_bleed(shop, shape, area, bleed):
    width = 40 / np.cos(np.pi / 6) if shape == "hex" else 40
    shop.deck("- {rect: bleed, fill: red}", more=f"size: {width}x40mm\nshape: {shape}")
    shop.run("build", "deck.yaml", "--paper", "a5", "--bleed", bleed, "--marks", "none")
    red = near(shop.page("out/deck.pdf", dpi=DPI), (255, 0, 0), 127)
    growth = (40 + 2 * bleed) / 40
    assert red.sum() * (MM_PER_INCH / DPI) ** 2 == pytest.approx(area * width * 40 * growth**2, rel=0.01)


@pytest.mark.parametrize(
    "marks, at_corner, along_edge, in_margin",
    [
        ("none", False, False, False),
        ("crop", False, False, True),
        ("cross", True, False, True),
        ("lines", True, True, True),
    ],
)
def test_marks(shop, marks, at_corner, along_edge, in_margin):
    shop.deck("- {rect: bleed, fill: white}", "{a: {count: 9}}")
    shop.run("build", "deck.yaml", "--marks", marks)
    ink = near(shop.page("out/deck.pdf", dpi=127), (0, 0, 0), 200)

    def inked(x, y):
        return ink[round(y * 5) - 1 : round(y * 5) + 2, round(x * 5) - 1 : round(x * 5) + 2].any()

    cut_x, cut_y = 105 - 63.5 / 2, 148.5 - 88.9 / 2
    assert (inked(cut_x, cut_y), inked(cut_x, 148.5), inked(cut_x, 13)) == (at_corner, along_edge, in_margin)
    assert not inked(105, 148.5)


def test_guides_show_the_bleed_trim_and_safe_lines(shop):
    shop.deck("- {rect: bleed, fill: white}")
    image = shop.preview("deck.yaml", 1, "--guides")
    assert image.shape[:2] == (1125, 825)
    assert np.allclose(bounds(near(image, (230, 0, 77)), 300), np.add((0, 0, 63.5, 88.9), 3.175), atol=0.2)
    assert np.allclose(bounds(near(image, (0, 115, 217)), 300), np.add((3, 3, 60.5, 85.9), 3.175), atol=0.2)
