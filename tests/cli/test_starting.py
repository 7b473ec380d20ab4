"""deckle new, the JSON Schemas, and spreadsheets in and out."""

import csv
import io
import json

import jsonschema
import pytest
import yaml

from harness import ROOT, not_under_wine

GAMES = sorted(path.stem for path in (ROOT / "decks").glob("*.yaml"))


def schema(shop, kind):
    return json.loads(shop.run("schema", kind).stdout)


@pytest.mark.parametrize(
    "name",
    ["game", "Rock & $roll, 100% {fun}", pytest.param("Rock: roll", marks=not_under_wine("Windows forbids this name"))],
)
def test_a_new_deck_builds_at_once_without_a_warning(shop, name):
    deck = shop.run("new", name).stdout.split("Wrote ")[1].split(" and ")[0]
    for ink in ("low", "full"):
        assert (
            "18 cards" in shop.run("build", deck, "--strict", "--layout", "duplex", "--ink", ink, "-o", "x.pdf").stdout
        )
    assert f"{name} · seed 1" in shop.text("x.pdf")
    assert len(shop.cards(name)) == 18


@pytest.mark.parametrize(
    "file, content, cards, words",
    [
        (
            "list.csv",
            "Card Name;Mana Cost;Qty;Rules Text;2 Players;Set;Power\nÉlan;+1;2;Gain {gem}, <b>&;007;Core set;1,5\n"
            "Skipped;1;0;;;;\nBare;;;;;;\n",
            3,
            ["Élan", "+1", "<b>&", "007", "Core set", "1,5", "Bare"],
        ),
        ("words.txt", "Word\nsun\nmoon\n", 2, ["sun", "moon"]),
        ("chinese.csv", "名称,效果\n火球,造成三点伤害\n", 1, ["火球", "造成三点伤害"]),
        ("numbers.tsv", "a\tb\n11\t22\n", 1, ["11", "22"]),
        (
            "cards.json",
            '[{"title": "Ace", "tags": ["x", "y"]}, {"title": "Two", "count": 2}]',
            3,
            ["Ace", "x, y", "Two"],
        ),
    ],
)
def test_a_new_deck_shows_every_column_of_the_users_file(shop, file, content, cards, words):
    shop.write(file, content)
    shop.run("new", "game", "--from", file)
    assert f": {cards} card" in shop.run("build", "game", "--strict").stdout
    text = shop.text("out/game.pdf")
    assert [word for word in words if word not in text] == [] and "Skipped" not in text


def test_a_deck_can_be_started_beside_its_spreadsheet(shop):
    shop.write("cards.csv", "Name\nAce\n")
    shop.run("new", ".", "--from", "cards.csv")
    assert [card["id"] for card in shop.cards(".")] == ["base/card/Ace-1"]


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_a_bundled_game_stands_alone(shop, game):
    shop.run("new", "mine", "--like", game)
    shop.run("build", game, "-o", "bundled.pdf")
    shop.run("build", "mine", "-o", "copy.pdf")
    assert (shop / "copy.pdf").read_bytes() == (shop / "bundled.pdf").read_bytes()
    assert shop.cards(f"mine/decks/{game}.yaml", "--sets", "all") == shop.cards(game, "--sets", "all")
    for language in yaml.safe_load((ROOT / f"decks/{game}.yaml").read_text()).get("languages", {}):
        shop.run("build", "mine", "--lang", language, "--strict")


def test_new_never_overwrites(shop):
    shop.write("game/templates/front.yaml", "mine")
    assert "game/templates/front.yaml: error: this file exists already" in shop.fails("new", "game")
    assert [path.read_text() for path in (shop / "game").rglob("*") if path.is_file()] == ["mine"]


def test_the_schemas_accept_every_bundled_and_starter_file(shop):
    shop.run("new", "game")
    for kind, files in (
        ("deck", [*ROOT.glob("decks/*.yaml"), shop / "game/game.yaml"]),
        ("template", [*ROOT.glob("templates/**/*.yaml"), *(shop / "game").glob("templates/*")]),
    ):
        jsonschema.Draft7Validator.check_schema(schema(shop, kind))
        validator = jsonschema.Draft7Validator(schema(shop, kind))
        assert (
            len(files) > 2
            and [file for file in files if not validator.is_valid(yaml.safe_load(file.read_text()))] == []
        )


@pytest.mark.parametrize(
    "kind, text",
    [
        ("deck", "grups: {}"),
        ("deck", "groups: {a: {count: many}}"),
        ("deck", "print: {layout: duplx}"),
        ("deck", "fields: {n: {pick: [a], margn: 1}}"),
        ("template", "layers: [{rect: card, fil: red}]"),
        ("template", "layers: [{group: [{text: a, align: middle}]}]"),
    ],
)
def test_the_schemas_reject_slips(shop, kind, text):
    assert not jsonschema.Draft7Validator(schema(shop, kind)).is_valid(yaml.safe_load(text))


@pytest.mark.parametrize(
    "kind, pages",
    [
        ("deck", ["deck-file", "rulebooks", "boxes", "printing", "playtesting", "balance", "text"]),
        ("template", ["templates", "layout", "text", "pictures", "tiles"]),
    ],
)
def test_every_key_is_documented(shop, kind, pages):
    whole = schema(shop, kind)
    keys = {key for table in (whole, *whole["definitions"].values()) for key in table["properties"]}
    docs = "".join(path.read_text() for path in ROOT.glob("docs/*.md") if path.stem in pages)
    assert len(keys) > 30 and sorted(key for key in keys if f"`{key}`" not in docs) == []


def test_rows_mix_with_copies_draws_and_computed_fields(shop):
    shop.write("cards.csv", "Name,Mana Cost,Qty,Note\nOrc,+1,2,\nElf,007,1,hi\nOrc,3,1,\nGone,1,0,\n")
    shop.write(
        "deck.yaml",
        """
        groups:
          a:
            from: cards.csv
            copies: $qty
            fields:
              double: ${mana_cost * 2}
              label: costs $mana_cost
              noted: {value: true, when: $note}
              n: {deal: 1..4}
    """,
    )
    cards = shop.cards("deck.yaml")
    assert [
        (card["id"], card["fields"]["double"], card["fields"]["label"], "noted" in card["fields"]) for card in cards
    ] == [
        ("base/a/Orc-1", 2, "costs +1", False),
        ("base/a/Orc-2", 2, "costs +1", False),
        ("base/a/Elf-1", 14, "costs 007", True),
        ("base/a/Orc-3", 6, "costs 3", False),
    ]
    assert sorted(card["fields"]["n"] for card in cards) == [1, 2, 3, 4]


def test_cards_as_csv(shop):
    shop.deck("[]", "{a: {cards: [{id: é, text: '=SUM(A1)', n: -2}, {tags: [x, y]}]}}")
    text = shop.run("cards", "deck.yaml", "--csv").stdout
    assert text.startswith("\ufeff") and list(csv.reader(io.StringIO(text[1:]))) == [
        ["id", "set", "group", "field_id", "text", "n", "tags"],
        ["base/a/é-1", "base", "a", "é", "'=SUM(A1)", "-2", ""],
        ["base/a/2-1", "base", "a", "", "", "", "x, y"],
    ]
