"""A whole game on virtual tables, and at shops that make only some of it."""

import json
import re
import zipfile
import zlib

import numpy as np
import pytest
from PIL import Image

import recipes
from harness import UNDER_WINE, near, pixels


def tts_objects(shop, *options):
    shop.run("export", "deck.yaml", "--to", "tts", "-o", "my dir", *options)
    return json.loads((shop / "my dir/deck.json").read_text())["ObjectStates"]


def local_image(url):
    assert "my dir" in url
    return Image.open(url.removeprefix("file:///Z:" if UNDER_WINE else "file://"))


def test_cards_have_their_true_scale_sharp_sheets_and_a_thumbnail(shop):
    shop.deck("- {text: $n, box: safe}", "{tall: {each: {n: 1..20}}, wide: {each: {n: 1..2}, size: 88.9x63.5mm}}")
    tall, wide = tts_objects(shop)
    for pile, sideways in (tall, False), (wide, True):
        assert pile["Transform"]["scaleX"] == pile["Transform"]["scaleZ"] == pytest.approx(1.11, abs=0.01)
        assert all(card["Hands"] and card["SidewaysCard"] == sideways for card in pile["ContainedObjects"])
    for sheet in [*tall["CustomDeck"].values(), *wide["CustomDeck"].values()]:
        assert local_image(sheet["FaceURL"]).height == 1050 * sheet["NumHeight"]
    assert (tall["Transform"]["rotY"], wide["Transform"]["rotY"]) == (180, 270)
    for sheet in tall["CustomDeck"].values():
        assert local_image(sheet["FaceURL"]).width == 750 * sheet["NumWidth"]
    assert Image.open(shop / "my dir/deck.png").size == (256, 256)


def test_a_pointy_hexagon_is_drawn_flat_and_turned_back_on_the_table(shop):
    shop.deck(
        "- {rect: bleed, fill: blue}\n- {rect: [0, 0, 100%, 30%], fill: red}",
        "{flat: {count: 2, size: 60x52mm}, pointy: {count: 2, size: 52x60mm}}",
        "shape: hex",
    )
    flat, pointy = tts_objects(shop)
    assert flat["Transform"]["scaleX"] == pointy["Transform"]["scaleX"] == 52 / 80
    assert (flat["Transform"]["rotY"], pointy["Transform"]["rotY"]) == (180, 270)
    sheet = pixels(local_image(pointy["CustomDeck"]["2"]["FaceURL"]).filename)
    cell = sheet[: len(sheet) // 2, : sheet.shape[1] // 2]
    assert cell.shape[1] > cell.shape[0] and near(cell[:, 20:100], (255, 0, 0)).all()


def test_tokens_and_boards_are_tiles_that_do_not_overlap(shop):
    recipes.write("whole-game", shop.folder)
    objects = tts_objects(shop, "--dpi", 50)
    tiles = [each for each in objects if each["Name"] == "Custom_Tile"]
    assert [tile["CustomImage"]["CustomTile"]["Type"] for tile in tiles] == [2] * 18 + [0]
    token, board = tiles[0], tiles[-1]
    assert token["Transform"]["scaleX"] * 50.8 == pytest.approx(19.05)
    assert board["Transform"]["scaleZ"] * 50.8 == pytest.approx(400)
    assert local_image(board["CustomImage"]["ImageURL"]).size == (984, 787)
    assert (board["Transform"]["posX"] - objects[-2]["Transform"]["posX"]) * 25.4 > (500 + 152.4) / 2
    assert len({(tile["Transform"]["posX"], tile["Transform"]["posY"]) for tile in tiles}) == len(tiles)


def test_a_vtt_file_holds_every_piece_on_the_table_and_every_image(shop):
    recipes.write("whole-game", shop.folder)
    for name, threads in ("game.vtt", "1"), ("again.vtt", "3"):
        shop.run("export", "deck.yaml", "--to", "vtt", "-o", name, env={"DECKLE_THREADS": threads})
    assert (shop / "game.vtt").read_bytes() == (shop / "again.vtt").read_bytes()
    with zipfile.ZipFile(shop / "game.vtt") as archive:
        text = archive.read("0.json").decode()
        assets = {"/" + name: archive.read(name) for name in archive.namelist() if name != "0.json"}
    assert set(re.findall(r'"(/assets/[^"]*)"', text)) == set(assets)
    for name, data in assets.items():
        assert (
            name == f"/assets/{np.uint32(zlib.crc32(data)).astype(np.int32)}_{len(data)}" and len(data) < 10 * 2**20
        )
    widgets = json.loads(text)
    assert widgets.pop("_meta")["version"] == 11
    assert {card["id"] for card in shop.cards("deck.yaml")} <= set(widgets)
    places = set()
    for name, widget in widgets.items():
        assert widget["id"] == name and widget.get("parent", name) in widgets
        if widget.get("type") == "card":
            assert widget["cardType"] in widgets[widget["deck"]]["cardTypes"]
        if "parent" not in widget:
            places.add((widget["x"], widget["y"], widget["x"] + widget["width"], widget["y"] + widget["height"]))
    for a in places:
        assert min(a) >= 0 and a[2] <= 1600 and a[3] <= 1000
        assert not any(a != b and a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3] for b in places)
    assert widgets["base/board/1"]["width"] / widgets["deck1"]["cardDefaults"]["width"] == pytest.approx(
        500 / 63.5, 0.01
    )


@pytest.mark.parametrize("target, count", [("thegamecrafter", 39), ("makeplayingcards", 12), ("drivethrucards", 12)])
def test_the_hint_for_a_piece_that_a_shop_does_not_make_exports_the_rest(shop, target, count):
    recipes.write("whole-game", shop.folder)
    message = shop.fails("export", "deck.yaml", "--to", target)
    assert "does not make cards of 500x400 mm" in message and not (shop / "out").exists()
    [patterns] = set(re.findall(r"--only '(.*)'", message))
    assert f": {count} cards" in shop.run("export", "deck.yaml", "--to", target, "--only", patterns).stdout


def test_drivethrucards_takes_one_size_at_a_time(shop):
    shop.deck("- {rect: bleed}", "{a: {count: 1}, b: {count: 1, size: standard}}")
    assert "first with --only 'base/a/*'" in shop.fails("export", "deck.yaml", "--to", "drivethrucards")


def test_a_split_mat_is_not_shuffled_into_cards_of_its_size(shop):
    shop.deck(
        "- {text: $kind, box: safe}",
        "{a: {count: 2, fields: {kind: A}}, b: {count: 1, split: true, fields: {kind: B}}}",
    )
    assert [each["Name"] for each in tts_objects(shop, "--dpi", 20)] == ["DeckCustom", "Custom_Tile"]
