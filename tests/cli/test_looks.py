"""The five looks of `deckle new`, and the keys that make a layer a part."""

import pytest
import yaml

from harness import RED, bounds, near

LOOKS = ["classic", "full-art", "text", "tile", "counter"]


@pytest.mark.parametrize("size", [None, "30x30mm", "mini-euro", "tarot", "90x60mm", "148x210mm"])
@pytest.mark.parametrize("look", LOOKS)
def test_a_look_fits_any_size_with_both_faces_in_both_inks(shop, look, size):
    shop.run("new", "game", "--look", look, *(["--size", size] if size else []))
    white = {}
    for ink in "full", "low":
        shop.run("build", "game", "--strict", "--ink", ink, "--layout", "single", "--marks", "none", "-o", "a.pdf")
        front, back = (shop.page("a.pdf", number, 50) for number in (1, 2))
        white[ink] = near(front, (255, 255, 255), 8).mean()
        assert back.std() > 10 and shop.words("a.pdf")
    assert white["low"] > max(white["full"], 0.55)


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_is_a_short_template_of_named_parts(shop, look):
    shop.run("new", "game", "--look", look)
    front = (shop / "game/templates/front.yaml").read_text()
    assert "name: Title" in front and len(front.splitlines()) < 100
    assert all("name" in layer for layer in yaml.safe_load((shop / "game/templates/back.yaml").read_text())["layers"])


@pytest.mark.parametrize(
    "table, look, size",
    [
        ("Count,Unit,Attack,Defence,Move\n12,Inf,2,3,4\n6,Cav,3,1,8\n", "counter", "19x19 mm"),
        ("Terrain,Qty,Points\nMarsh,4,1\nHighland,2,3\n", "tile", "48x48 mm"),
        ("Prompt\nWhat did you last take apart?\nWhich rule would you abolish first?\n", "text", "63.5x88.9 mm"),
        ("Name,Cost,Text\nGoblin,1,Attacks twice in each turn.\nTroll,4,Heals at dawn.\n", "classic", "63.5x88.9 mm"),
    ],
)
def test_the_data_chooses_the_look_and_new_says_which(shop, table, look, size):
    shop.write("data.csv", table)
    assert f"Its look is {look}, at {size}" in shop.run("new", "game", "--from", "data.csv").stdout
    shop.run("check", "game", "--strict")


def test_a_counter_takes_its_colour_from_its_side(shop):
    shop.run("new", "game", "--look", "counter")
    pike, axe = (shop.preview("game", name)[8, 8] for name in ("base/card/Pike-1", "base/card/Axe-1"))
    assert pike.argmax() == 2 and axe.argmax() == 0


def test_a_look_that_has_no_room_for_a_column_says_so(shop):
    shop.write("data.csv", "Name,Attack,Text\nGoblin,1,Attacks twice in each turn.\n")
    assert "a counter has no room for text" in shop.run("new", "game", "--from", "data.csv", "--look", "counter").stderr


def test_an_offset_moves_a_layer_with_its_background_and_leaves_its_neighbours(shop):
    layers = """
        - box: [10, 10, 20, 60]
          stack:
            - {name: First, group: [], height: 10, background: [{rect: , fill: "#ff0000"}]OFFSET}
            - {rect: , height: 10, fill: "#0000ff"}
        """
    pictures = []
    for offset in "", ", offset: [25, -1cm]":
        shop.deck(layers.replace("OFFSET", offset))
        pictures.append(shop.preview("deck.yaml", 1, "--dpi", 254))
    assert bounds(near(pictures[0], RED), 254) == pytest.approx([10, 10, 30, 20], abs=0.15)
    assert bounds(near(pictures[1], RED), 254) == pytest.approx([35, 0, 55, 10], abs=0.15)
    assert (near(pictures[0], (0, 0, 255)) == near(pictures[1], (0, 0, 255))).all()


def test_naming_a_part_changes_no_card(shop):
    layers = """- {NAMEtext: "${random(1000)}"}\n- {NAMEscatter: [{ellipse: , for: {n: 1..5}}], item: [5, 5]}"""
    shop.deck(layers.replace("NAME", ""))
    shop.run("lock", "deck.yaml")
    shop.deck(layers.replace("NAME", "name: Part, "))
    assert shop.changes("deck.yaml") == {"print": [], "remove": []}
