"""Holds the program to what the first release gave. If a test here fails, mend the program, never the stored files."""

import csv
import io
import json
import re

import pytest
import yaml

import formats
from harness import ROOT

FOLDER = ROOT / "tests/formats/1"
DECKS = list(formats.read_plan(FOLDER)["decks"])
INTERFACE = json.loads((FOLDER / "interface.json").read_bytes())


@pytest.fixture
def shop(tmp_path):
    return formats.copy_of(FOLDER, tmp_path)


def stored(deck, suffix):
    return (FOLDER / deck).with_suffix(suffix)


def assert_same_cards(cards, file):
    """A card may gain keys. Values are compared as JSON, since Python takes true for 1 and ignores a map's order."""
    expected = json.loads(file.read_bytes())["cards"]
    assert [card["id"] for card in cards] == [card["id"] for card in expected]
    for card, old in zip(cards, expected):
        assert json.dumps({key: card[key] for key in old}, ensure_ascii=False) == json.dumps(old, ensure_ascii=False)


def missing(old, new):
    return {name: lost for name in old if (lost := sorted(set(old[name]) - set(new[name])))}


def uses(value, steps):
    """Whether a file's contents have the key at the end of a path from formats.schema_keys."""
    if not steps:
        return True
    step, *rest = steps
    if step == "*":
        parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
        return any(uses(part, rest) for part in parts)
    key = step.strip("()")
    return isinstance(value, dict) and key in value and uses(value[key] if key == step else value, rest)


@pytest.mark.parametrize("deck", DECKS)
def test_a_deck_gives_its_stored_cards(shop, deck):
    cards, fresh = stored(deck, ".cards.json"), stored(deck, ".fresh.json")
    assert_same_cards(shop.cards(deck, "--sets", "all"), cards)
    assert_same_cards(shop.cards(deck, "--sets", "all", "--fresh"), fresh if fresh.exists() else cards)


@pytest.mark.parametrize("deck", DECKS)
def test_cells_print_as_they_did(shop, deck):
    def rows(content):
        return list(csv.reader(io.StringIO(content.decode(), newline="")))

    assert rows(formats.listing(shop, deck, "--csv")) == rows(stored(deck, ".cards.csv").read_bytes())


@pytest.mark.parametrize("deck", DECKS)
def test_a_lock_shows_no_change(shop, deck):
    changes = shop.json("diff", deck)
    assert (changes["print"], changes["remove"]) == ([], [])


def test_the_first_deck_still_deals_the_cards_of_its_lock(shop):
    locked = json.loads((FOLDER / "deck.lock").read_bytes())["cards"]
    fresh = shop.cards("deck.yaml", "--fresh")
    assert [(card["id"], card["fields"]) for card in fresh] == [(card["id"], card["fields"]) for card in locked]


def test_every_command_keeps_its_flags(shop):
    helps = {command: shop.run(*command.split(), "--help").stdout for command in INTERFACE["flags"]}
    assert missing(INTERFACE["flags"], {command: re.findall(r"[\w-]+", text) for command, text in helps.items()}) == {}


def test_the_schemas_keep_their_keys_and_choices(shop):
    assert missing(INTERFACE["schemas"], formats.schemas(shop)) == {}


def test_runs_keep_their_exit_status_files_and_json_keys(shop):
    assert missing(INTERFACE["runs"], {line: formats.outcome(shop, line) for line in INTERFACE["runs"]}) == {}


@pytest.mark.parametrize("kind", ["deck", "template"])
def test_the_stored_files_use_every_key(kind):
    files = [yaml.safe_load(file.read_bytes()) for file in FOLDER.rglob("*.yaml")]
    files = [file for file in files if ("layers" in file) == (kind == "template")]
    keys = [key for key in INTERFACE["schemas"][kind] if "=" not in key]
    assert keys
    assert [key for key in keys if not any(uses(file, key.split(".")) for file in files)] == []
