"""Cut files, a Silhouette's marks and a Cricut's pictures, against the cards as they are drawn."""

import json
import re
from xml.etree import ElementTree

import ezdxf
import numpy as np
import pytest
from ezdxf.path import make_path
from PIL import Image

from harness import BLACK, BLUE, MM_PER_INCH, RED, bounds, near, pixels

DPI = 1016
PIXEL = MM_PER_INCH / DPI
PIECES = {
    "card": "size: poker",
    "rounded": "size: 50x35mm, corner: 4",
    "disc": "size: 60x60mm, shape: round",
    "oval": "size: 120x45mm, shape: round",
    "hexagon": "size: 46.19x40mm, shape: hex",
    "rounded hexagon": "size: 40x46.19mm, shape: hex, corner: 5",
}


def svg_outlines(path):
    """Each as points along it, in millimetres from the page's top left corner."""
    root = ElementTree.parse(path).getroot()
    assert root.get("viewBox") == f"0 0 {root.get('width')} {root.get('height')}".replace("mm", "")
    t = np.linspace(0, 1, 65)[1:, None]
    for element in root:
        assert element.get("d").endswith("Z")
        points = []
        for verb, numbers in re.findall(r"([MLC])([^A-Z]*)", element.get("d")):
            own = np.array(numbers.split(), float).reshape(-1, 2)
            if verb == "C":
                a, (b, c, d) = points[-1], own
                own = (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
            points.extend(own)
        yield np.array([*points, points[0]])


def dxf_outlines(path, height=210):
    document = ezdxf.readfile(path)
    assert document.units == ezdxf.units.MM and not document.audit().has_errors
    for entity in document.modelspace():
        assert entity.closed
        yield np.array([(x, height - y) for x, y, _ in make_path(entity).flattening(0.005, segments=2)])


def beside(outline, distance):
    """Points so far outside a convex outline, all along it."""
    along = np.diff(outline, axis=0)
    starts, along = (part[np.hypot(*along.T) > 0.01] for part in (outline[:-1], along))
    normals = along[:, ::-1] * [1, -1] / np.hypot(*along.T)[:, None]
    normals *= np.sign(((starts - outline.mean(axis=0)) * normals).sum(axis=1))[:, None]
    return np.concatenate([starts + share * along + distance * normals for share in (0.1, 0.5, 0.9)])


def area(outline):
    return abs(np.cross(outline[:-1], outline[1:]).sum()) / 2


@pytest.mark.parametrize("piece", PIECES)
def test_a_cut_file_follows_the_printed_pieces_to_a_tenth_of_a_millimetre(shop, piece):
    shop.deck("- {rect: bleed, fill: black}", f"{{a: {{count: 20, {PIECES[piece]}}}}}")
    flags = ["--paper", "a5", "--marks", "none", "--gap", "1,2", "--margin", "5,9,12,6", "-o", "a.pdf"]
    for ending in "svg", "dxf":
        shop.run("build", "deck.yaml", "--cut-file", ending, *flags)
    shop.tool("pdftoppm", "-r", DPI, "-l", 1, "-gray", "-singlefile", "a.pdf", "page")
    inked = np.asarray(Image.open(shop / "page.pgm")) < 128
    for outlines in list(svg_outlines(shop / "a-cut.svg")), list(dxf_outlines(shop / "a-cut.dxf")):
        for outline in outlines:
            for distance in -0.1, 0.1:
                columns, rows = (beside(outline, distance) / PIXEL).astype(int).T
                assert (inked[rows, columns] == (distance < 0)).all()
        # No piece is without its outline.
        assert sum(map(area, outlines)) == pytest.approx(inked.sum() * PIXEL**2, rel=0.008)
    assert sorted(path.name for path in shop.folder.glob("a-cut*")) == ["a-cut.dxf", "a-cut.svg"]


def test_sheets_that_differ_get_cut_files_of_their_own_and_their_footers_say_which(shop):
    shop.deck("- {rect: bleed, fill: red}", "{a: {count: 10}, b: {count: 2, size: 30x30mm, shape: round}}")
    said = shop.run("build", "deck.yaml", "--cut-file", "svg").stdout
    assert "Wrote out/deck-cut.svg: 9 outlines to cut, for 2 sheets" in said
    assert "Wrote out/deck-cut-2.svg: 54 outlines to cut, for 1 sheet" in said
    assert re.findall(r"(cut\S*) · 50 mm", shop.text("out/deck.pdf")) == ["cut", "cut", "cut-2"]


def test_a_silhouette_gets_its_three_marks_eight_cards_and_the_figures_to_enter(shop):
    shop.write("back.yaml", "layers: [{rect: bleed, fill: blue}]")
    shop.deck("- {rect: bleed, fill: red}", "{a: {count: 9}}", f"back: back.yaml\nname: {'Long ' * 40}")
    said = shop.run("build", "deck.yaml", "--marks", "silhouette", "--paper", "letter", "--layout", "duplex").stdout
    figures = "length 7.5 mm, thickness 1 mm, inset 10 mm"
    assert figures in said and shop.text("out/deck.pdf").count(figures) == 2
    outlines = list(dxf_outlines(shop / "out/deck-cut.dxf", 279.4))
    page = shop.page("out/deck.pdf", dpi=254)
    corners = np.concatenate([np.concatenate(outlines).min(axis=0), np.concatenate(outlines).max(axis=0)])
    assert len(outlines) == 8 and bounds(near(page, RED), 254) == pytest.approx(corners, abs=0.15)
    ink = near(page, BLACK, 100)
    for corner, expected, filled in [
        (ink[:190, :190], [9.5, 9.5, 15.5, 15.5], 36),
        (ink[:190, :-191:-1], [9.5, 9.5, 17.5, 17.5], 15),
        (ink[:-191:-1, :190], [9.5, 9.5, 17.5, 17.5], 15),
    ]:
        assert bounds(corner, 254) == pytest.approx(expected, abs=0.15)
        assert corner.sum() / 100 == pytest.approx(filled, abs=1.5) and corner[100, 100]
    assert not ink[-190:-90, -190:].any(), "a fourth mark, above the footer"
    assert not near(shop.page("out/deck.pdf", 2), BLACK)[:100].any()


@pytest.mark.parametrize(
    "flags, words",
    [
        (["--grid", "4x4"], ["a grid of 4x4 cards of 63.5x88.9 mm does not fit", "at most 3x3 or 2x4 would fit"]),
        (["--grid", "3x3", "--marks", "silhouette"], ["between a Silhouette's marks", "2x4 would fit"]),
        (["--grid", "3"], ["columns and rows", "write 3x3"]),
        (["--gap", "1,2,3"], ["one length, or two"]),
        (["--gap", "-1"], ["zero or more"]),
        (["--margin", "1,2,3,4,5"], ["one to four lengths"]),
    ],
)
def test_a_flag_that_cannot_be_met_says_what_would_do(shop, flags, words):
    shop.deck("- {rect: bleed, fill: red}")
    error = shop.fails("build", "deck.yaml", *flags, status=2)
    assert all(part in error for part in words), error
    assert not (shop / "out").exists()


def test_a_group_that_starts_a_sheet_and_bleed_on_the_backs_alone(shop):
    shop.write("back.yaml", "layers: [{rect: bleed, fill: blue}]")
    more = "back: back.yaml\nprint: {layout: duplex, sides: apart, bleed: 2, bleed_on: backs, marks: none}"
    shop.deck("- {rect: bleed, fill: red}", "{a: {count: 1}, b: {count: 1, new_sheet: true}}", more)
    assert "2 cards on 2 sheets" in shop.run("build", "deck.yaml").stdout
    pages = shop.pages("out/deck.pdf")
    for page, color, size in zip(pages, [RED, RED, BLUE, BLUE], [63.5, 63.5, 67.5, 67.5], strict=True):
        left, top, right, bottom = bounds(near(page, color), 100)
        assert min(right - left, bottom - top) == pytest.approx(size, abs=0.5)
    # The deck's order of the sides does not stand in the way of another layout.
    assert "2 cards on 4 pages" in shop.run("build", "deck.yaml", "--layout", "single").stdout


def test_corner_and_safe_shape_the_picture_the_box_and_preflight(shop):
    layers = "- {rect: bleed, fill: blue}\n- {rect: safe, fill: red}\n- {text: Hm, box: [2.2, 20, 30, 9], color: white}"
    shop.deck(layers, more="corner: 5\nsafe: 2")
    assert shop.run("preview", "deck.yaml", 1, "--dpi", 254, "-o", "a.png").stderr == ""
    picture = np.asarray(Image.open(shop / "a.png")).astype(int)
    assert (1 - picture[..., 3] / 255).sum() / 100 == pytest.approx((4 - np.pi) * 25, abs=0.5)
    assert bounds(near(picture[..., :3], RED), 254) == pytest.approx([2, 2, 61.5, 86.9], abs=0.1)
    shop.run("export", "deck.yaml", "--to", "png", "--bleed", 1, "-o", "e")
    assert near(pixels(shop / "e/base-a-1.png"), BLUE)[0, 0]
    shop.edit("deck.yaml", "safe: 2", "safe: 4")
    assert "keep text 4 mm inside the trim" in shop.run("check", "deck.yaml").stderr
    shop.edit("deck.yaml", "corner: 5", "corner: 32")
    assert "a 'corner' of 32 mm is more than half of 63.5x88.9 mm" in shop.fails("check", "deck.yaml")


def test_a_cricut_gets_pictures_that_fit_its_area_and_are_clear_between_the_pieces(shop):
    shop.write("back.yaml", "layers: [{rect: bleed, fill: blue}]")
    groups = "{a: {count: 5, corner: 3, back: back.yaml}, b: {count: 3, size: 20x20mm, shape: round}}"
    shop.deck("- {rect: card, fill: red, scale: 50%}", groups)
    shop.run("export", "deck.yaml", "--to", "cricut", "-o", "c")
    sheets = json.loads((shop / "c/manifest.json").read_text())["sheets"]
    assert sorted(card for sheet in sheets if "front" in sheet for card in sheet["ids"]) == [
        card["id"] for card in shop.cards("deck.yaml")
    ]
    assert sum(len(sheet["ids"]) for sheet in sheets if "back" in sheet) == 5
    for sheet in sheets:
        name = sheet.get("front") or sheet["back"]
        solid = np.asarray(Image.open(shop / "c" / name))[..., 3] > 127
        assert solid.shape[1] <= 6.75 * 300 and solid.shape[0] <= 9.25 * 300
        assert float(re.search(r"([\d.]+)in-wide", name)[1]) == pytest.approx(solid.shape[1] / 300, abs=0.004)
        assert all(edge.any() for edge in (solid[0], solid[-1], solid[:, 0], solid[:, -1]))
        areas = [63.5 * 88.9 - (4 - np.pi) * 9 if "/a/" in card else np.pi * 100 for card in sheet["ids"]]
        assert solid.sum() * (MM_PER_INCH / 300) ** 2 == pytest.approx(sum(areas), rel=0.003)
    shop.edit("deck.yaml", "20x20mm", "200x200mm")
    assert "larger than the 171.45x234.95 mm" in shop.fails("export", "deck.yaml", "--to", "cricut")
