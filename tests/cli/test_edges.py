"""Guides, seams and wide bleed: what happens at the edge of a card, measured on rasterised PDFs."""

import io

import numpy as np
import pytest
from PIL import Image

from art import svg
from harness import MM_PER_INCH, bounds, near, pixels

VIEWERS = ["pdftoppm", "pdftocairo"]
# Nine poker cards on A4.
BLOCK = np.array([9.75, 15.15, 200.25, 281.85])


def view(shop, viewer, dpi):
    flags = ["-png", "-singlefile", "out/deck.pdf", "-"] if viewer == "pdftocairo" else ["out/deck.pdf"]
    return pixels(io.BytesIO(shop.tool(viewer, "-r", dpi, "-l", 1, *flags)))


def part(page, box, dpi):
    left, top, right, bottom = np.round(np.array(box) * dpi / MM_PER_INCH).astype(int)
    return page[top:bottom, left:right]


def inset(box, by):
    return box + np.array([by, by, -by, -by])


@pytest.mark.parametrize("art", ["black", "white", "#777777", "#000080"])
@pytest.mark.parametrize("shape, marks", [("hex", "crop"), ("round", "crop"), ("rect", "lines"), ("rect", "cross")])
def test_guides_show_on_any_art_and_stay_off_the_card(shop, art, shape, marks):
    dpi = 508
    shop.deck(f"- {{rect: bleed, fill: '{art}'}}", more=f"size: 46.19x40mm\nshape: {shape}")
    flags = ("build", "deck.yaml", "--paper", "66.19x60mm", "--bleed", 2, "--hexes", "grid", "--strict", "--marks")
    shop.run(*flags, "none")
    plain = shop.page("out/deck.pdf", dpi=dpi)
    shop.run(*flags, marks)
    change = np.abs(shop.page("out/deck.pdf", dpi=dpi) - plain).max(axis=2)
    # The top of the trim is at 10 mm. A cross is at its left end.
    x = 10.8 if marks == "cross" else 33.1
    assert (part(change, (x, 9.5, x + 0.05, 10), dpi) > 110).sum() >= 2
    assert not part(change, (x, 10.05, x + 0.05, 45), dpi).any()


@pytest.mark.parametrize("dpi", [96, 100, 150])
def test_the_guides_of_black_hexagons_show_on_a_screen(shop, dpi):
    shop.deck("- {rect: bleed, fill: black}", "{c: {count: 4}}", "shape: hex\nsize: 46.19x40mm")
    shop.run("build", "deck.yaml", "--bleed", 2, "--hexes", "grid", "--strict")
    page = shop.page("out/deck.pdf", dpi=dpi)[: 4 * dpi]
    _, top, _, bottom = bounds(near(page, (0, 0, 0)), dpi)
    # They are turned, so a line through their middles crosses two upright sides of each.
    light = page[round((top + bottom) / 2 * dpi / MM_PER_INCH), :, 0] > 128
    assert (np.diff(light.astype(int)) == 1).sum() == 2 * 4 + 1


@pytest.mark.parametrize("marks", ["cross", "lines"])
def test_guides_show_on_a_shared_cut_between_black_cards(shop, marks):
    shop.deck("- {rect: bleed, fill: black}", "{a: {count: 9}}")
    shop.run("build", "deck.yaml", "--marks", marks)
    x, y = BLOCK[:2] + (63.5, 88.9 + 0.8)
    light = np.flatnonzero(part(shop.page("out/deck.pdf", dpi=254), (x - 5, y, x + 5, y + 0.1), 254)[0, :, 0] > 128)
    assert np.allclose([light.min() / 10, (light.max() + 1) / 10], [4.725, 5.275], atol=0.11)


@pytest.mark.parametrize("art", ["black", "white"])
@pytest.mark.parametrize("bleed", [0, 2])
def test_cards_that_fill_the_width_have_their_side_marks_on_the_art_and_only_in_front(shop, art, bleed):
    dpi = 254
    size = f"size: {50 - 2 * bleed}x{40 - 2 * bleed}mm\nback: front.yaml"
    shop.deck(f"- {{rect: bleed, fill: {art}}}", "{a: {count: 4}}", size)
    flags = ("build", "deck.yaml", "--paper", "110x100mm", "--bleed", bleed, "--layout", "duplex", "--marks")
    shop.run(*flags, "none")
    plain = shop.pages("out/deck.pdf", dpi)
    shop.run(*flags, "crop")
    front, back = (np.abs(a - b).max(axis=2) > 110 for a, b in zip(shop.pages("out/deck.pdf", dpi), plain))
    for y in {50 - bleed, 50 + bleed}:
        for x in (5.2, 103.8):
            assert part(front, (x, y - 0.4, x + 1, y + 0.4), dpi).any(axis=0).all()
    assert not part(front, (9, 11, 101, 89), dpi).any()
    assert not part(back, (0, 11, 110, 89), dpi).any()
    assert not front[:, :49].any() and not front[:, -49:].any()


NAVY = (0, 0, 128)
DARK_EDGES = {
    "fill": "- {rect: bleed, fill: navy}",
    "bitmap": "- {image: navy.png, fit: stretch, box: bleed}",
    "svg": "- {image: navy.svg, fit: stretch, box: bleed}",
    "cropped bitmap": "- {image: navy.png, fit: cover, box: bleed}",
    "two halves": "- {rect: [-4, -4, 80, 35], fill: navy}\n- {rect: [-4, 30, 80, 70], fill: navy}",
    "frame over white": "- {rect: bleed, fill: white}\n- {image: frame.png, fit: stretch, box: bleed}",
    "stroke over white": "- {rect: bleed, fill: white}\n- {rect: card, stroke: navy, stroke_width: 6.4}",
}


def write_navy(shop):
    frame = Image.new("RGBA", (700, 950), "navy")
    frame.save(shop / "navy.png")
    frame.paste((0, 0, 0, 0), (80, 80, 620, 870))
    frame.save(shop / "frame.png")
    shop.write("navy.svg", svg('<rect width="40" height="20" fill="navy"/>'))


def assert_no_seam(page, block, columns, rows, dpi):
    left, top, right, bottom = inset(block, 0.5)
    for x in np.linspace(block[0], block[2], columns + 1)[1:-1]:
        assert near(part(page, (x - 1, top, x + 1, bottom), dpi), NAVY, 3).all(), (dpi, x)
    for y in np.linspace(block[1], block[3], rows + 1)[1:-1]:
        assert near(part(page, (left, y - 1, right, y + 1), dpi), NAVY, 3).all(), (dpi, y)


@pytest.mark.parametrize("viewer", VIEWERS)
@pytest.mark.parametrize("layers", DARK_EDGES.values(), ids=DARK_EDGES)
def test_touching_cards_show_no_seam(shop, layers, viewer):
    write_navy(shop)
    shop.deck(layers, "{a: {count: 9}}")
    shop.run("build", "deck.yaml", "--marks", "none")
    for dpi in (72, 100, 150):
        assert_no_seam(view(shop, viewer, dpi), BLOCK, 3, 3, dpi)


@pytest.mark.parametrize("bleed", [2, 5])
def test_turned_cards_and_their_backs_show_no_seam_between_their_bleeds(shop, bleed):
    shop.deck(DARK_EDGES["fill"], "{a: {count: 4}}", f"size: {30 - 2 * bleed}x{50 - 2 * bleed}mm\nback: front.yaml")
    shop.run("build", "deck.yaml", "--paper", "113x73mm", "--bleed", bleed, "--layout", "duplex", "--marks", "none")
    for dpi in (72, 100, 150):
        for page in shop.pages("out/deck.pdf", dpi):
            assert_no_seam(page, np.array([6.5, 6.5, 106.5, 66.5]), 2, 2, dpi)


@pytest.mark.parametrize("size", ["46.19x40mm", "40x46.19mm"])
@pytest.mark.parametrize("bleed", [2, 3, 5])
def test_hexagons_show_no_seam_between_their_bleeds(shop, size, bleed):
    shop.deck(DARK_EDGES["fill"], "{a: {count: 2}}", f"shape: hex\nsize: {size}\nprint: {{hexes: grid}}")
    shop.run("build", "deck.yaml", "--paper", f"{91 + 4 * bleed}x70mm", "--bleed", bleed, "--marks", "none")
    for dpi in (72, 100, 150):
        page = shop.page("out/deck.pdf", dpi=dpi)
        left, top, right, bottom = bounds(near(page, NAVY, 3), dpi)
        assert right - left == pytest.approx(2 * (40 + 2 * bleed), abs=0.8)
        assert near(
            part(page, (left + 1, (top + bottom) / 2 - 9, right - 1, (top + bottom) / 2 + 9), dpi), NAVY, 3
        ).all()


@pytest.mark.parametrize(
    "neighbour",
    [
        "{rect: safe, fill: yellow}",
        "{rect: bleed, fill: yellow}",
        "{rect: bleed, fill: '#ffff0080'}",
        "{rect: bleed, fill: yellow, opacity: 0.5}",
        "{rect: card, fill: yellow, radius: 3}",
        "{group: [{rect: [0, 0, 20, 9], fill: yellow}, {rect: [0, 9.2, 20, 11], fill: yellow}]}",
        "{group: [{rect: bleed, fill: yellow}], clip: 3}",
        "{image: notched.png, fit: stretch, box: card}",
    ],
)
@pytest.mark.parametrize("first_of_them", [2, 4])
def test_no_card_shows_on_its_neighbour(shop, neighbour, first_of_them):
    dpi = 508
    notched = Image.new("RGBA", (400, 400), "yellow")
    notched.paste((0, 0, 0, 0), (0, 0, 6, 6))
    notched.save(shop / "notched.png")
    shop.deck(
        f"""
        - {{rect: bleed, fill: red, when: '${{deckle.index == 1}}'}}
        - {{rect: bleed, fill: lime, when: '${{deckle.index > 1 and deckle.index < {first_of_them}}}'}}
        - {{group: [{neighbour}], when: '${{deckle.index >= {first_of_them}}}'}}
        """,
        "{a: {count: 4}}",
        "size: 20x20mm",
    )
    shop.run("build", "deck.yaml", "--paper", "52x52mm", "--marks", "none")
    page = shop.page("out/deck.pdf", dpi=dpi)
    reddish = page[..., 0] - page[..., 1] > 60
    assert np.allclose(bounds(reddish, dpi), (6, 6, 26, 26), atol=0.06)


WIDE_BLEEDS = DARK_EDGES | {"translucent": "- {rect: bleed, fill: '#00008080'}"}


@pytest.mark.parametrize("viewer", VIEWERS)
@pytest.mark.parametrize("layers", WIDE_BLEEDS.values(), ids=WIDE_BLEEDS)
def test_a_wide_bleed_has_no_hairline(shop, layers, viewer):
    write_navy(shop)
    shop.deck(layers)
    shop.run("build", "deck.yaml", "--layout", "single", "--bleed", 6)
    for dpi in (100, 150, 300):
        page = view(shop, viewer, dpi)[:-1, :-1]
        depth = round(7 * dpi / MM_PER_INCH)
        color = page[depth, depth]
        assert color[2] > color[0] + 50
        for side in (page[:depth], page[-depth:], page[:, :depth], page[:, -depth:]):
            assert near(side, color, 3).all(), dpi


def test_a_wide_bleed_draws_out_each_colour_of_the_edge(shop):
    colors = {(0, 0): (200, 0, 0), (1, 0): (0, 150, 0), (0, 1): (0, 0, 200), (1, 1): (220, 200, 0)}
    quarters = Image.new("RGB", (2, 2))
    for place, color in colors.items():
        quarters.putpixel(place, color)
    quarters.resize((800, 1100), Image.NEAREST).save(shop / "quarters.png")
    shop.deck("- {image: quarters.png, fit: stretch, box: bleed}")
    shop.run("build", "deck.yaml", "--layout", "single", "--bleed", 8)
    page = shop.page("out/deck.pdf", dpi=254)
    half = np.array([79.5, 104.9]) / 2
    for place, color in colors.items():
        box = np.concatenate([half * place, half * place + half])
        assert near(part(page, inset(box, 0.25), 254), color, 3).all()


def test_a_wide_bleed_gives_a_viewer_the_face_once_and_four_thin_strips(shop):
    write_navy(shop)
    shop.deck(DARK_EDGES["bitmap"] + "\n- {text: Marshal, box: safe, color: white}")
    shop.run("build", "deck.yaml", "--layout", "single", "--bleed", 6)
    drawn = [line.split()[3:5] for line in shop.tool("pdfimages", "-list", "out/deck.pdf").decode().splitlines()[2:]]
    assert sorted(min(map(int, size)) for size in drawn) == [1, 1, 1, 1, 700]
    assert shop.tool("pdftotext", "-raw", "out/deck.pdf", "-").count(b"Marshal") == 1
