"""Tweak and regenerate: lock, diff and build --changed."""

import os

import pytest

from harness import ROOT

PYRRAMEDS, MEADOWMIGHT = "decks/pyrrameds.yaml", "decks/meadowmight.yaml"
NOTHING = {"print": [], "remove": []}


@pytest.fixture
def table(shop):
    """Pyrrameds, printed and locked."""
    shop.copy_games()
    shop.run("lock", PYRRAMEDS)
    return shop


def test_with_nothing_changed_there_is_nothing_to_print(table):
    before = (table / "decks/pyrrameds.lock").read_bytes()
    assert table.changes(PYRRAMEDS) == NOTHING
    assert "Nothing has changed" in table.run("build", PYRRAMEDS, "--changed").stdout
    assert not (table / "out").exists()
    assert table.cards(PYRRAMEDS, "--sets", "all") == table.cards(PYRRAMEDS, "--sets", "all", "--fresh")
    table.run("build", PYRRAMEDS, "--param", "copies=6")
    assert (table / "decks/pyrrameds.lock").read_bytes() == before
    table.run("lock", PYRRAMEDS)
    assert (table / "decks/pyrrameds.lock").read_bytes() == before


@pytest.mark.parametrize(
    "param, to_print, to_remove", [("patients=19", 1, 0), ("copies=6", 4, 0), ("patients=17", 0, 1)]
)
def test_a_tweak_prints_only_what_it_must(table, param, to_print, to_remove):
    changes = table.changes(PYRRAMEDS, "--param", param)
    assert (len(changes["print"]), len(changes["remove"])) == (to_print, to_remove)


def test_a_sixth_player_needs_five_sheeple(shop):
    shop.copy_games()
    shop.run("lock", MEADOWMIGHT)
    shapes = ["none", "one", "corner", "opposite", "three"]
    assert shop.changes(MEADOWMIGHT, "--param", "players=6") == {
        "print": [f"base/sheeple/6-{shape}-1" for shape in shapes],
        "remove": [],
    }
    summary = shop.run("build", MEADOWMIGHT, "--param", "players=6", "--changed", "--layout", "duplex").stdout
    assert "5 cards on 1 sheet" in summary and shop.page_count("out/meadowmight-changed.pdf") == 2


def test_edited_art_changes_only_the_cards_that_show_it(table):
    table.edit("art/pyrrameds/dog.svg", "</svg>", '<circle cx="9" cy="9" r="3"/></svg>')
    dogs = [card["id"] for card in table.cards(PYRRAMEDS) if card["fields"].get("animal") == "dog"]
    assert dogs and table.changes(PYRRAMEDS) == {"print": dogs, "remove": dogs}
    assert table.run("diff", PYRRAMEDS).stdout.count("art ../art/pyrrameds/dog.svg changed") == len(dogs)


@pytest.mark.parametrize(
    "file, old, new, count, reason",
    [
        (
            "templates/pyrrameds/medicine.yaml",
            "size: 68",
            "size: 60",
            20,
            "template ../templates/pyrrameds/medicine.yaml changed",
        ),
        (
            "templates/pyrrameds/back.yaml",
            "24pt",
            "22pt",
            38,
            "back only: template ../templates/pyrrameds/back.yaml changed",
        ),
        (PYRRAMEDS, "#ee8266", "#ee8200", 5, "table medicine changed"),
        (PYRRAMEDS, "  num_wildcard: false", "  num_wildcard: true", 38, "num_wildcard was 'false', is 'true'"),
    ],
)
def test_diff_says_why(table, file, old, new, count, reason):
    table.edit(file, old, new)
    assert table.run("diff", PYRRAMEDS).stdout.count(reason) == count


def test_comments_line_ends_and_a_moved_folder_cost_no_paper(table):
    table.edit("templates/pyrrameds/patient.yaml", "layers:", "# A note.\n\nlayers:")
    table.edit("art/pyrrameds/cat.svg", "</svg>", "<!-- A note. -->\n</svg>")
    table.edit(PYRRAMEDS, "  kinds: [red, blue, green, orange]", "  kinds: [blue, orange, red, green]")
    for file in ("art/pyrrameds/dog.svg", "decks/pyrrameds.lock", PYRRAMEDS):
        table.edit(file, "\n", "\r\n")
    for part in ("decks", "templates", "art"):
        os.renames(table / part, table / "moved" / part)
    assert table.changes("moved/" + PYRRAMEDS) == NOTHING


def test_reordered_rows_keep_their_draws(shop):
    rows = ["{cost: 1}", "{cost: 2}", "{cost: 3}", "{cost: 4}"]
    shop.deck("- {text: $cost $num, box: safe}", "{a: {cards: [%s]}}" % ", ".join(rows), "fields: {num: {deal: 1..4}}")
    shop.run("lock", "deck.yaml")
    shop.edit("deck.yaml", ", ".join(rows), ", ".join(reversed(rows)))
    assert shop.changes("deck.yaml") == NOTHING


def test_the_lock_remembers_the_printed_sets_ink_and_seed(shop):
    shop.copy_games()
    shop.run("lock", PYRRAMEDS, "--sets", "base,operations", "--ink", "low", "--seed", 7)
    assert shop.changes(PYRRAMEDS) == NOTHING
    assert shop.cards(PYRRAMEDS) == shop.cards(PYRRAMEDS, "--fresh", "--seed", 7)
    changes = shop.changes(PYRRAMEDS, "--sets", "all")
    assert len(changes["print"]) == 24 and changes["remove"] == []
    shop.edit(PYRRAMEDS, "jumps: 3", "jumps: 4")
    assert shop.changes(PYRRAMEDS)["print"] == ["operations/special/jump-4"]
    assert "54 cards of base and operations" in shop.run("lock", PYRRAMEDS).stdout


def test_another_seed_or_fresh_ignores_the_lock(table):
    original = ROOT / PYRRAMEDS
    tweak = ["--param", "patients=19"]
    assert table.cards(PYRRAMEDS, *tweak) != table.cards(original, *tweak)
    assert table.cards(PYRRAMEDS, *tweak, "--fresh") == table.cards(original, *tweak)
    assert table.cards(PYRRAMEDS, "--seed", 2) == table.cards(original, "--seed", 2)


def test_a_tweak_changes_few_lines_of_the_lock(table):
    before = (table / "decks/pyrrameds.lock").read_text().splitlines()
    table.edit(PYRRAMEDS, "patients: 18", "patients: 19")
    table.run("lock", PYRRAMEDS)
    assert len(set((table / "decks/pyrrameds.lock").read_text().splitlines()) - set(before)) <= 4


@pytest.mark.parametrize(
    "damage, words",
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "[]", "damaged"),
        (
            lambda text: text.replace('  "ink"', '<<<<<<< HEAD\n  "ink"'),
            "pyrrameds.lock:8:1: error: this lock file is damaged",
        ),
        (lambda text: text.replace('"front": "', '"front": "x', 1), "damaged"),
        (lambda text: text.replace("red-2", "red-1"), "is in it twice"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer"),
    ],
)
def test_a_bad_lock_is_an_error_and_is_left_alone(table, damage, words):
    lock = table / "decks/pyrrameds.lock"
    text = damage(lock.read_text())
    lock.write_text(text)
    for command in (["build"], ["diff"], ["lock"], ["lock", "--fresh"]):
        assert words in table.fails(*command, PYRRAMEDS)
    assert lock.read_text() == text
    table.run("cards", PYRRAMEDS, "--fresh")


def test_diff_needs_a_lock(shop):
    assert "'deckle lock'" in shop.fails("diff", "pyrrameds")
