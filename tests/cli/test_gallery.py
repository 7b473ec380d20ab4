"""Builds the recipes of docs/gallery.md from the page itself."""

import re

import pytest
import yaml

import recipes


@pytest.mark.parametrize("name", recipes.sections())
def test_a_recipe_builds_without_a_warning_and_is_shown(shop, name):
    recipes.write(name, shop.folder)
    assert shop.run("build", "deck.yaml", "--strict").stderr == ""
    shop.tool("qpdf", "--check", "out/deck.pdf")
    section = recipes.sections()[name]
    assert section.count("```") == 2 * len(recipes.files(name))
    assert f"](images/gallery/{name}.png)" in section
    assert f"](#{name})" in recipes.PAGE.read_text()


def test_each_picture_has_its_recipe():
    pictures = {path.stem for path in (recipes.PAGE.parent / "images/gallery").iterdir()}
    assert len(pictures) == 15 and pictures == set(recipes.sections())


def test_the_trading_card_is_short_and_has_no_lua():
    files = recipes.files("trading-card")
    assert len(files["card.yaml"].splitlines()) <= 40
    assert "${" not in "".join(files.values())


def test_the_trading_cards_text_flows_around_its_stat_box(shop):
    recipes.write("trading-card", shop.folder)
    words = shop.words(shop.trimmed_pdf(), page=3)
    flavour = words[[word.text for word in words].index("sea") - 1 :]
    assert re.fullmatch(r"The sea keeps .* last seen\.", " ".join(word.text for word in flavour if word.text != "2/7"))
    beside = [word for word in flavour if word.bottom > 78.5 and word.text != "2/7"]
    assert len(beside) > 8 and max(word.right for word in beside) < 47 < max(word.right for word in words)


@pytest.mark.parametrize("name", ["river-hexagons", "road-squares"])
def test_a_tile_game_is_short_and_its_example_of_play_keeps_the_rules(shop, name):
    recipes.write(name, shop.folder)
    files = recipes.files(name)
    assert len((files["deck.yaml"] + files["tile.yaml"]).splitlines()) < 60
    rings = {card["id"]: card["fields"]["edges"] for card in shop.cards("deck.yaml")}
    laid = {}
    for piece in yaml.safe_load(files["example.yaml"])["layers"][0]["board"]:
        ring, turns = rings.pop("base/tile/" + piece["card"].removeprefix("tile/")), piece.get("turns", 0)
        laid[tuple(piece["at"])] = ring[-turns:] + ring[:-turns]
    touching = 0
    for (x, y), ring in laid.items():
        # The neighbours at the first half of its edges.
        beside = (
            [(x, y - 1), (x + 1, y)] if len(ring) == 4 else [(x, y - 1), (x + 1, y - 1 + x % 2), (x + 1, y + x % 2)]
        )
        for edge, place in enumerate(beside):
            if place in laid:
                assert ring[edge] == laid[place][edge + len(beside)], (x, y, edge)
                touching += 1
    assert touching >= 7
