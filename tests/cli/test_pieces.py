"""Split boards, packed sheets and tuck boxes, as they come out of the PDF."""

import re

import numpy as np
import pikepdf
import pytest
from PIL import Image

import recipes
from harness import BLUE, RED, bounds, near

DPI = 254
BOARD = """
- {rect: bleed, fill: "#ffff00"}
- for: {x: 0..60, y: 0..45}
  when: ${(x * 7 + y * 3) % 4 == 0}
  ellipse: ["${x * 8.3}", "${y * 8.9}", 7, 7.5]
  fill: "${(x + y) % 3 == 0 and 'red' or 'blue'}"
  allow: no-bleed
"""


def crosses_beside(line):
    """The middles, in pixels, of the crosses' arms in a row or column of dark pixels. A crop mark has no arms."""
    edges = np.flatnonzero(np.diff(np.concatenate([[0], line, [0]]).astype(int)))
    return [(start + end) / 2 for start, end in zip(edges[::2], edges[1::2]) if end - start > 20]


def cut_part(page):
    """What shows of a part once it is cut and its neighbours are glued on, going by its crosses alone."""
    art = near(page, (255, 255, 0), 60) | near(page, RED, 60) | near(page, BLUE, 60)
    left, top, right, bottom = np.round(bounds(art, DPI) * 10).astype(int)
    dark = page.max(axis=2) < 200
    xs = crosses_beside(dark[top - 21 : top - 17].any(axis=0))
    ys = crosses_beside(dark[:, left - 21 : left - 17].any(axis=1))

    def ends(joins, low, high):
        middle = (low + high) / 2
        return round(max([low] + [j for j in joins if j < middle])), round(
            min([high] + [j for j in joins if j > middle])
        )

    return page[slice(*ends(ys, top, bottom)), slice(*ends(xs, left, right))]


@pytest.mark.parametrize(
    "size, paper, columns, rows, turned",
    [("499x400mm", "a4", 3, 2, False), ("500x180mm", "a4", 1, 2, True), ("280x250mm", "letter", 2, 2, False)],
)
def test_the_parts_of_a_split_board_join_to_within_a_tenth_of_a_millimetre(shop, size, paper, columns, rows, turned):
    shop.deck(BOARD, f"{{board: {{count: 1, size: {size}, split: true}}}}")
    shop.run("build", "deck.yaml", "--paper", paper, "-o", "parts.pdf")
    parts = [cut_part(page) for page in shop.pages("parts.pdf", DPI)]
    assert len(parts) == columns * rows
    width, height = (10 * int(side) for side in size[:-2].split("x"))
    whole = np.rot90(shop.page(shop.trimmed_pdf(), dpi=DPI)[:height, :width], -1 if turned else 0)
    assert abs(sum(part.shape[1] for part in parts[:columns]) - whole.shape[1]) <= 1
    assert abs(sum(part.shape[0] for part in parts[::columns]) - whole.shape[0]) <= 1
    for number, part in enumerate(parts):
        x = sum(before.shape[1] for before in parts[number - number % columns : number])
        y = sum(above.shape[0] for above in parts[number % columns : number : columns])
        # A pixel is 0.1 mm. Wherever the whole has one colour for a pixel all round, the part must have it too.
        same = whole[y : y + part.shape[0], x : x + part.shape[1]]
        for color in (RED, BLUE):
            full = near(same, color, 10)
            sure = full[1:-1, 1:-1] & full[:-2, 1:-1] & full[2:, 1:-1] & full[1:-1, :-2] & full[1:-1, 2:]
            assert (
                sure.sum() > 1000 and near(part[1 : same.shape[0] - 1, 1 : same.shape[1] - 1], color, 127)[sure].all()
            )
    labels = re.findall(r"base/board/1, part (\w+)", shop.text("parts.pdf"))
    assert labels == [f"{'ABC'[column]}{row + 1}" for row in range(rows) for column in range(columns)]


def test_the_back_of_each_part_lies_behind_it_or_follows_on_sheets_of_its_own(shop):
    shop.write("back.yaml", "layers: [{rect: bleed, fill: blue}, {rect: [290, 10, 20, 20], fill: red}]")
    shop.deck(
        "- {rect: bleed, fill: blue}\n- {rect: [10, 10, 20, 20], fill: red}",
        "{a: {count: 1, size: 320x240mm, split: true, back: back.yaml}}",
    )
    shop.run("build", "deck.yaml", "--layout", "duplex", "-o", "duplex.pdf")
    front, back, _, _ = shop.pages("duplex.pdf")
    for color in (RED, BLUE):
        assert np.allclose(bounds(near(front, color), 100), bounds(near(back[:, ::-1], color), 100), atol=0.3)
    shop.run("build", "deck.yaml", "--layout", "fold", "-o", "fold.pdf")
    assert re.findall(r"a/1, (.*part \w+)", shop.text("fold.pdf")) == [
        "part A1",
        "part B1",
        "back, part A1",
        "back, part B1",
    ]


def test_a_piece_is_split_only_if_it_must_be_and_may_be(shop):
    shop.deck("- {rect: bleed}", "{a: {count: 2, size: 190x130mm, split: true}}")
    assert "2 cards on 1 sheet" in shop.run("build", "deck.yaml").stdout
    shop.edit("deck.yaml", "190x130mm", "2000x2000mm")
    assert "more than 400 sheets" in shop.fails("build", "deck.yaml", "--paper", "100x100mm")
    shop.edit("deck.yaml", ", split: true", "")
    assert "'split: true'" in shop.fails("build", "deck.yaml")


def test_a_whole_game_builds_in_one_command_and_packing_saves_paper(shop):
    recipes.write("whole-game", shop.folder)
    assert "40 cards on 9 sheets" in shop.run("build", "deck.yaml", "--strict").stdout
    assert "for 12 cards" in shop.run("box", "deck.yaml", "--strict", "--only", "base/card/*").stdout
    assert "no room for 1 split piece" in shop.run("box", "deck.yaml", "--only", "base/card/*,base/board/*").stdout
    shop.edit("deck.yaml", "pack: true", "pack: false")
    assert "40 cards on 11 sheets" in shop.run("build", "deck.yaml").stdout
    assert "40 cards on 9 sheets" in shop.run("build", "deck.yaml", "--pack").stdout


@pytest.mark.parametrize(
    "arguments, wanted",
    [
        (["build", "pyrrameds", "--layout", "duplex"], "/DuplexFlipLongEdge"),
        (["build", "pyrrameds", "--layout", "duplex", "--flip", "short"], "/DuplexFlipShortEdge"),
        (["calibrate", "--flip", "short"], "/DuplexFlipShortEdge"),
        (["build", "pyrrameds", "--layout", "fold"], None),
    ],
)
def test_a_duplex_pdf_tells_the_print_dialog_its_flip_edge(shop, arguments, wanted):
    shop.run(*arguments, "-o", "a.pdf")
    with pikepdf.open(shop / "a.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.get("/Duplex") == wanted and pdf.pdf_version >= ("1.7" if wanted else "1.6")


@pytest.mark.parametrize("game", ["meadowmight", "pyrrameds", "sheepslide", "skirmish"])
def test_each_bundled_game_has_a_box_that_fits_a_few_cards_or_all(shop, game):
    first = shop.cards(game)[0]["id"]
    for options in ([], ["--only", first], ["--sets", "all", "--sleeved", "--ink", "low", "--paper", "letter"]):
        assert shop.run("box", game, "--strict", *options).stderr == ""
        assert game.capitalize() in shop.text(f"out/{game}-box.pdf")


def test_a_box_has_the_size_of_its_cards_and_tells_each_panel_which_it_is(shop):
    shop.write("red.yaml", "layers: [{rect: card, fill: red, allow: no-bleed}]")
    shop.write("side.yaml", "layers: [{text: '${deckle.panel}-${deckle.total}', box: safe}]")
    shop.deck(
        "- {rect: bleed}", "{a: {count: 40}}", "size: 50x80mm\nbox: {front: red.yaml, side: side.yaml, thickness: 0.5}"
    )
    assert "a box of 51.5x81.5x21.5 mm for 40 cards, on 1 sheet" in shop.run("box", "deck.yaml", "--strict").stdout
    left, top, right, bottom = bounds(near(shop.page("out/deck-box.pdf", dpi=DPI), RED), DPI)
    assert np.allclose([right - left, bottom - top], [51.5, 81.5], atol=0.45)
    assert {"left-40", "right-40", "top-40", "bottom-40"} <= {word.text for word in shop.words("out/deck-box.pdf")}
    assert "54.5x84.5x31.5 mm for 40 sleeved cards" in shop.run("box", "deck.yaml", "--sleeved").stdout
    assert "in two parts on 2 sheets" in shop.run("box", "deck.yaml", "--paper", "140x170mm").stdout
    assert "even in two parts" in shop.fails("box", "deck.yaml", "--paper", "100x100mm", "-o", "small.pdf")
    assert not (shop / "small.pdf").exists()
    shop.write("side.yaml", "layers: [{text: Far too long, box: [3, 3, 4, 4]}]")
    assert "side.yaml:1" in shop.fails("check", "deck.yaml")


def test_a_box_that_nobody_designed_has_the_name_and_the_cards_back(shop):
    Image.new("RGB", (900, 1200), BLUE).save(shop / "back.png")
    shop.write("back.yaml", "layers: [{image: back.png, box: bleed, fit: cover}, {rect: [20, 20, 10, 10], fill: red}]")
    shop.deck("- {rect: bleed}", "{a: {count: 50}}", "back: back.yaml\nname: '*Go* & <b> 囲碁'")
    shop.run("box", "deck.yaml", "--strict")
    page = shop.page("out/deck-box.pdf")
    square_mm = (25.4 / 100) ** 2
    assert 190 < near(page, RED).sum() * square_mm < 220 and near(page, BLUE).sum() * square_mm > 16000
    # On five panels, and in the footer.
    assert [word.text for word in shop.words("out/deck-box.pdf")].count("*Go*") == 6


def test_the_name_on_a_plain_box_never_covers_the_text_of_the_cards_back(shop):
    shop.write("back.yaml", "layers: [{text: Quest, box: [5, 65, 53, 15], size: 24pt}]")
    shop.deck("- {rect: bleed}", "{a: {count: 50}}", "back: back.yaml\nname: Saga")
    shop.run("box", "deck.yaml")
    words = [word.text for word in shop.words("out/deck-box.pdf")]
    # On the four narrow panels, and in the footer.
    assert (words.count("Quest"), words.count("Saga")) == (2, 5)
