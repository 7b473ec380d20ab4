"""Holds the program to locks with versions. If a test here fails, mend the program, never the stored files."""

import json

import pytest

import formats
from harness import ROOT
from test_format_1 import assert_same_cards, missing

FOLDER = ROOT / "tests/formats/2"


@pytest.fixture
def shop(tmp_path):
    return formats.copy_of(FOLDER, tmp_path)


def test_the_deck_gives_its_stored_cards_and_its_lock_shows_no_change(shop):
    assert_same_cards(shop.cards("game.yaml", "--sets", "all"), FOLDER / "game.cards.json")
    assert_same_cards(shop.cards("game.yaml", "--sets", "all", "--fresh"), FOLDER / "game.fresh.json")
    assert shop.json("diff", "game.yaml") == {"print": [], "remove": [], "documents": []}
    assert "behind" not in shop.run("diff", "game.yaml").stderr


def test_its_versions_open_whole(shop):
    versions = shop.json("versions", "game.yaml")["versions"]
    assert [(each["version"], each["note"], each["cards"]) for each in versions] == [
        ("0.1", "The first print", 5),
        ("0.2", "A town", 8),
    ]
    assert shop.json("diff", "game.yaml", "--since", "0.2") == {"print": [], "remove": [], "documents": []}
    said = shop.run("diff", "game.yaml", "--since", "0.1", "--sheet").stdout
    assert "cost was '9', is '8'" in said and "no picture" not in said


def test_its_commands_keys_and_runs_stay(shop):
    stored, now = json.loads((FOLDER / "interface.json").read_bytes()), formats.interface(shop)
    assert {part: missing(stored[part], now[part]) for part in stored} == {part: {} for part in stored}
