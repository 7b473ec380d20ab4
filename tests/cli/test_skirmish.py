"""Skirmish, the bundled deck that is read from a spreadsheet."""

import csv
from collections import Counter

import pytest

from harness import ROOT

SKIRMISH = ROOT / "decks" / "skirmish.yaml"
COPY = "decks/skirmish.yaml"
ARCHER = "base/unit/Ashwood-Archer-1"


def change_archer(shop, cells):
    """Copies the game, and changes some cells in row 3 of its spreadsheet."""
    shop.copy_games()
    sheet = shop / "decks/skirmish/cards.csv"
    with sheet.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows[1]["Name"] == "Ashwood Archer"
    rows[1].update(cells)
    with sheet.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0].keys())
        writer.writeheader()
        writer.writerows(rows)


def archer_with(shop, attack, defence, keywords, rules=""):
    change_archer(shop, {"Attack Bonus": attack, "Defence Bonus": defence, "Keywords": keywords, "Rules Text": rules})


def fields_of(shop, deck, card_id):
    return next(card["fields"] for card in shop.cards(deck) if card["id"] == card_id)


def test_each_faction_has_twelve_different_cards(shop):
    cards = shop.cards(SKIRMISH)
    assert Counter((card["set"], card["fields"]["faction"], card["group"]) for card in cards) == {
        ("base", faction, group): count
        for faction in ("Cinder Host", "Tidewatch")
        for group, count in (("unit", 6), ("equipment", 3), ("spell", 3))
    }
    for field in ("name", "emblem"):
        assert len({card["fields"][field] for card in cards}) == 24
    assert all(card["fields"]["trigger"].startswith("Your opponent") for card in cards if card["group"] == "spell")


def test_the_archer_is_worth_two_and_a_half(shop):
    archer = fields_of(shop, SKIRMISH, ARCHER)
    assert [archer[name] for name in ("attack_bonus", "keywords", "defence_bonus", "value")] == [2, "Ranged", -2, 2.5]


@pytest.mark.parametrize(
    "attack, defence, keywords, value",
    [
        ("", "", "", 0),
        ("+1", "+1", "", 2),
        ("+2", "0", "", 2.5),
        ("-2", "+2", "Protect", 2),
        ("0", "-3", "Bloodlust, Initiative +3", 2.5),
        ("-1", "0", "Ranged,Bloodlust", 1.5),
    ],
)
def test_points_cost_more_within_a_category(shop, attack, defence, keywords, value):
    archer_with(shop, attack, defence, keywords)
    assert fields_of(shop, COPY, ARCHER)["value"] == value


@pytest.mark.parametrize("defence, value", [("0", "7"), ("-2", "4.5")])
def test_a_unit_over_budget_fails_the_check(shop, defence, value):
    archer_with(shop, "+3", defence, "Ranged")
    message = shop.fails("check", COPY)
    assert "units stay within budget" in message
    line = next(line for line in message.splitlines() if ARCHER in line)
    assert "cards.csv row 3" in line and f"value is {value}" in line


@pytest.mark.parametrize("abilities, failed", [(0, "no unit is a waste of a card"), (3, "units stay within budget")])
def test_abilities_count_towards_the_budget(shop, abilities, failed):
    archer_with(shop, "+2", "-2", "Ranged", "On hit: Draw a card.\n" * abilities)
    message = shop.fails("check", COPY)
    assert failed in message and f"value is {2 + abilities / 2:g}" in message


def test_a_trigger_must_be_the_opponents(shop):
    shop.copy_games()
    shop.edit("decks/skirmish/cards.csv", "Your opponent uses", "You use")
    message = shop.fails("check", COPY)
    assert "something that the opponent does" in message and "base/spell/Ebb-Tide-1" in message


def test_an_ability_must_say_when_it_applies(shop):
    change_archer(shop, {"Rules Text": "On hti: Draw a card."})
    message = shop.fails("check", COPY)
    assert "'On hti: Draw a card.' must start with one of Always, On play" in message and ARCHER in message


def test_a_misspelt_keyword_is_named(shop):
    change_archer(shop, {"Keywords": "Rangd"})
    message = shop.fails("check", COPY)
    assert "'Rangd' is not a keyword" in message and ARCHER in message


@pytest.mark.parametrize("cell", ["<b>&", "${1+1}", "$name", "100%"])
def test_a_cell_prints_as_it_stands(shop, cell):
    change_archer(shop, {"Name": cell, "Rules Text": f"Always: {cell}", "Flavour": cell})
    shop.run("build", COPY, "--only", "base/unit/*", "-o", "units.pdf")
    assert shop.text("units.pdf").split().count(cell) == 3


def test_a_unit_shows_its_bonuses_and_then_its_reminder_ability_and_flavour(shop):
    shop.run("build", SKIRMISH, "--only", ARCHER, "-o", "archer.pdf")
    assert (
        "+2 −2 UNIT Ranged (It may strike back before the attacker rolls, unless that is Ranged too.) "
        "On hit: Exhaust a face-down enemy unit. She lights it"
    ) in " ".join(shop.text("archer.pdf").split())


def test_both_inks_pass_preflight_and_low_saves_ink(shop):
    used = {}
    for ink in ("full", "low"):
        shop.run("build", SKIRMISH, "--strict", "--layout", "duplex", "--ink", ink)
        shop.run("build", SKIRMISH, "--ink", ink, "-o", "game.pdf")
        used[ink] = sum((255 - page).sum() for page in shop.pages("game.pdf", 75))
    assert 0 < used["low"] < 0.2 * used["full"]


def test_the_only_raster_is_the_texture_stored_once(shop):
    shop.run("build", SKIRMISH, "--layout", "duplex", "-o", "game.pdf")
    images = [line.split() for line in shop.tool("pdfimages", "-list", "game.pdf").decode().splitlines()[2:]]
    assert len({image[10] for image in images}) == 1
    assert all(min(int(image[12]), int(image[13])) >= 200 for image in images)
    pdf = (shop / "game.pdf").read_bytes()
    assert (ROOT / "art/skirmish/parchment.jpg").read_bytes() in pdf
    assert len(pdf) < 500_000


def test_a_misspelt_type_is_named_and_its_case_does_not_matter(shop):
    shop.copy_games()
    shop.edit("decks/skirmish/cards.csv", "Host,Unit,helm", "Host,UNIT,helm")
    assert len(shop.cards("decks/skirmish.yaml")) == 24
    shop.edit("decks/skirmish/cards.csv", "UNIT", "Unti")
    message = shop.fails("cards", "decks/skirmish.yaml")
    assert "'Unti' is not Unit" in message and "cards.csv row 2" in message
