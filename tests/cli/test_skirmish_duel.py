"""Skirmish's duel: its rules and cards on the positions in duel/, and its balance."""

import csv
import re
from pathlib import Path

import pytest
import yaml

from harness import BUNDLED

SKIRMISH = BUNDLED / "decks" / "skirmish.yaml"
FILES = [Path(__file__).parent / "duel" / name for name in ("positions.lua", "rules.lua", "cards.lua")]
CASES = [case for file in FILES for case in re.findall(r'^Cases\["(.*)"\]', file.read_text(), re.MULTILINE)]
with open(BUNDLED / "decks/skirmish/cards.csv", encoding="utf-8", newline="") as sheet:
    ROWS = list(csv.DictReader(sheet))


@pytest.mark.parametrize("case", CASES)
def test_position(shop, case):
    playtest = yaml.safe_load(SKIRMISH.read_text())["playtest"]
    playtest["script"] = [str(SKIRMISH.parent / file) for file in playtest["script"]]
    playtest["script"] += [shop.write(file.name, file.read_bytes()).name for file in FILES]
    playtest["rules"]["case"] = case
    groups = {"card": {"from": str(BUNDLED / "decks/skirmish/cards.csv")}}
    shop.write("deck.yaml", yaml.safe_dump({"groups": groups, "playtest": playtest}))
    assert shop.json("simulate", "deck.yaml", "--games", 1)["draw_rate"] == 1


def test_every_card_has_a_position():
    assert {row["Name"] for row in ROWS} <= set(CASES) and len(set(CASES)) == len(CASES)


def test_the_factions_are_even_and_thinking_pays(shop):
    sim = shop.json("simulate", SKIRMISH, "--games", 4000)
    low, high = sim["intervals"]["wins_by_seat"][0]
    assert 0.45 <= low and high <= 0.55
    assert not re.search("Harpooner|Shellback", str(sim["standouts"]["strong"]))
    assert shop.json("simulate", SKIRMISH, "--games", 300, "--bot", "greedy,random")["wins_by_bot"]["greedy"] > 0.75


def test_random_players_use_every_card(shop):
    sim = shop.json("simulate", SKIRMISH, "--games", 1000, "--bot", "random", "--no-worth")
    assert min(card["played_rate"] for card in sim["cards"].values()) > 0


@pytest.mark.parametrize("name", ["Reef Harpooner", "Shellback"])
def test_a_unit_with_attack_three_and_ranged_is_named_as_too_strong(shop, name):
    shop.copy_games()
    with open(shop / "decks/skirmish/cards.csv", "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, ROWS[0].keys())
        writer.writeheader()
        for row in ROWS:
            boost = {"Attack Bonus": "+3", "Keywords": f"Ranged, {row['Keywords']}"}
            writer.writerow(row | boost if row["Name"] == name else row)
    output = shop.run("simulate", "decks/skirmish.yaml", "--games", 4000).stdout
    assert f"base/unit/{name.replace(' ', '-')}-1" in re.findall(r"^too strong +(\S+)", output, re.MULTILINE)


def test_a_line_that_no_rule_plays_is_named(shop):
    shop.copy_games()
    shop.edit("decks/skirmish/cards.csv", "Return it to your hand.", "Ready two units.")
    assert "does not know the line 'On defeat: Ready two units.'" in shop.fails("simulate", "decks/skirmish.yaml")


def test_the_rulebook_is_built_and_a_duel_can_be_watched(shop):
    shop.run("build", SKIRMISH, "--strict", "-o", "game.pdf")
    assert "Striking back" in shop.text("game-rules.pdf")
    log = shop.run("simulate", SKIRMISH, "--replay", 3, "--log", "--show", "table.png").stdout
    assert log.startswith("Round 1\n") and " engages " in log and " wins\n" in log
