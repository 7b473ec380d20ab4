"""A whole game on virtual tables, and at shops that make only some of it."""

import json
import re
import zipfile
import zlib
from collections import Counter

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


def vtt_widgets(shop):
    shop.run("export", "deck.yaml", "--to", "vtt", "--dpi", 20, "-o", "game.vtt")
    with zipfile.ZipFile(shop / "game.vtt") as archive:
        return json.loads(archive.read("0.json"))


@pytest.mark.parametrize(
    "second, both, sizes",
    [
        ("", "", [5]),
        ("back: other.yaml", "", [2, 3]),
        ("back: other.yaml", "pile: market", [5]),
        ("pile: market", "", [2, 3]),
        ("face_up: true", "", [2, 3]),
    ],
)
def test_piles_follow_the_groups_on_both_tables(shop, second, both, sizes):
    groups = {"a": ["count: 2", both], "b": ["count: 3", both, second]}
    written = ", ".join(f"{name}: {{{', '.join(filter(None, keys))}}}" for name, keys in groups.items())
    shop.deck("- {text: '${deckle.id}', box: safe}", f"{{{written}}}", "back: back.yaml")
    shop.write("back.yaml", "layers: [{rect: bleed}]")
    shop.write("other.yaml", "layers: [{rect: bleed, fill: red}]")
    piles = tts_objects(shop, "--dpi", 20)
    assert [len(pile["ContainedObjects"]) for pile in piles] == sizes
    cards = [widget for widget in vtt_widgets(shop).values() if widget.get("type") == "card"]
    assert list(Counter(card["deck"] for card in cards).values()) == sizes
    is_face_up = "face_up" in second
    assert (piles[-1]["Transform"]["rotZ"] == 0) == (cards[-1]["activeFace"] == 1) == is_face_up


@pytest.mark.parametrize(
    "keys, angle, grids",
    [("size: 48x48mm", 90, 1), ("size: 60x51.96mm, shape: hex", 60, 2), ("size: 80x40mm, tiles: true", 90, 1)],
)
def test_tiles_turn_and_snap_on_virtualtabletop(shop, keys, angle, grids):
    shop.deck("- {rect: bleed}", f"{{a: {{count: 2, {keys}}}, b: {{count: 2, size: 50x50mm, tiles: false}}}}")
    widgets = vtt_widgets(shop)
    tile, plain = widgets["deck1"]["cardDefaults"], widgets["deck2"]["cardDefaults"]
    [when_face_down] = tile["clickRoutine"]
    assert [(step["func"], step["angle"]) for step in when_face_down["elseRoutine"]] == [("ROTATE", angle)]
    assert len(tile["grid"]) == grids and "grid" not in plain and "clickRoutine" not in plain
    step = tile["grid"][0]["x"] / tile["width"]
    assert step == pytest.approx(1.5 if angle == 60 else 0.25 if "80x40" in keys else 1)


def test_a_vtt_file_carries_the_rules(shop):
    shop.deck("- {rect: bleed}", more="rules: rules.md")
    shop.write("rules.md", "One\n\n<!-- page -->\n\nTwo")
    widgets = vtt_widgets(shop)
    pages = [face["image"] for face in widgets["rules"]["faces"]]
    assert len(set(pages)) == 2 and re.findall(r'src="(.*?)"', widgets["_meta"]["info"]["ruleText"]) == pages


TABLE_MOCK = """
local function show(values) print(("%.3f %.3f"):format(values[1], values[#values])) end
self = {
  getRotation = function() return {x = 0, y = 250, z = 0} end,
  getPosition = function() return {x = 1.6, y = 1, z = 1.2} end,
  getZones = function() return {} end,
  setRotationSmooth = function(to) show({to[2]}) end,
  setPositionSmooth = show,
}
onDrop()
assert(not tryRotate(165, 0, "White", 180))
"""


def test_a_hexagon_snaps_beside_its_neighbour_and_turns_by_an_edge_in_tabletop_simulator(shop):
    shop.deck("- {rect: bleed}", "{a: {count: 2}}", "size: 60x51.96mm\nshape: hex")
    [pile] = tts_objects(shop, "--dpi", 20)
    shop.write("tile.lua", (pile["ContainedObjects"][0]["LuaScript"] + TABLE_MOCK).encode())
    x, z, dropped, _, turned, _ = map(float, shop.tool("lua5.4", "tile.lua").split())
    assert (x * 25.4, z * 25.4) == pytest.approx((45, 25.98), abs=0.03) and (dropped, turned) == (240, 120)
