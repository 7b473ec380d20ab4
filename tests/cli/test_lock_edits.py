"""A printed card is recognised wherever it has moved, and only what an edit calls for is printed again."""

from collections import Counter

import pytest
import yaml

import formats
from harness import ROOT

FRONT = """
layers:
  - text: "${card.title or card.name or ''} ${card.cost or ''} ${card.num or ''} ${card.rare and '*' or ''}"
    box: safe
  - {rect: [5, 40, "${card.luck or 1}", "${1 + random() * 30}"]}
  - {rect: [$need, "${60 + need_index}", 1, 1], for: {need: "${card.needs or {}}"}}
  - {scatter: [{ellipse: , fill: olive, for: {n: 1..3}}], box: [5, 65, 50, 15], item: 3}
"""
DRAWS = {"num": {"deal": "1..7"}, "rare": {"mark": "25%"}}
LUCK = {"luck": "${random(50)}"}
# A margin this wide never forces a card to change.
LOOSE = {"needs": {"pick": "1..9", "take": 2, "margin": 1000}, **LUCK}


def rows(count=60, heading="title"):
    return [{heading: f"Beast {number}", "cost": number % 5} for number in range(count)]


class Table:
    """A deck and its sheet, as data to edit."""

    def __init__(self, shop):
        self.shop = shop
        self.rows = rows()
        self.deck = {}
        shop.write("front.yaml", FRONT)

    def save(self):
        lines = [self.rows[0].keys(), *(row.values() for row in self.rows)]
        self.shop.write("cards.csv", "".join(",".join(map(str, line)) + "\n" for line in lines))
        self.shop.write("deck.yaml", yaml.safe_dump({"front": "front.yaml", **self.deck}, sort_keys=False))

    def lock(self, *flags, **deck):
        self.deck = deck or self.deck
        self.save()
        return self.shop.run("lock", "deck.yaml", *flags).stdout

    def diff(self, *flags):
        self.save()
        return " ".join(self.shop.run("diff", "deck.yaml", *flags).stdout.split())

    def reprint(self):
        """How many cards to print and to take out. Locking them must change nothing further."""
        self.save()
        changes = self.shop.changes("deck.yaml")
        cards = self.shop.cards("deck.yaml")
        self.lock()
        assert self.shop.changes("deck.yaml") == {"print": [], "remove": []}
        assert self.shop.cards("deck.yaml") == cards
        return len(changes["print"]), len(changes["remove"])

    def values(self, field):
        return [card["fields"][field] for card in self.shop.cards("deck.yaml")]


@pytest.fixture
def table(shop):
    return Table(shop)


def sheet(fields, **more):
    return {"from": "cards.csv", "fields": fields, **more}


def rename(entries, old, new):
    renamed = {new if name == old else name: value for name, value in entries.items()}
    entries.clear()
    entries.update(renamed)


def test_a_row_and_an_unused_column_cost_one_card(table):
    table.lock(groups={"beast": sheet({"num": {"deal": "1..10"}})})
    for turn in range(3):
        table.rows.insert(turn, {**table.rows[0], "title": f"Newcomer {turn}"})
        table.rows = [{f"note{turn}": f"check {place}", **row} for place, row in enumerate(table.rows)]
        assert table.reprint() == (1, 0)


def test_a_row_above_random_fields_costs_one_card(table):
    table.lock(groups={"beast": sheet({"luck": "${random()}"})})
    for turn in range(3):
        table.rows.insert(0, {"title": f"Newcomer {turn}", "cost": 1})
        assert table.reprint() == (1, 0)
    assert len(set(table.values("luck"))) == 63


def test_renaming_a_group_costs_nothing(table):
    table.lock(groups={"beast": sheet({**DRAWS, **LOOSE})})
    for old, new in [("beast", "animal"), ("animal", "creature"), ("creature", "beast")]:
        rename(table.deck["groups"], old, new)
        assert table.reprint() == (0, 0)
    assert "origin" not in (table.shop / "deck.lock").read_text()


def test_moving_the_groups_into_a_set_costs_nothing(table):
    table.rows = rows(38)
    table.lock(groups={"beast": sheet(LUCK), "quest": {"count": 22, "fields": LOOSE}}, fields=DRAWS)
    table.deck["sets"] = {"core": {"groups": table.deck.pop("groups")}}
    assert table.reprint() == (0, 0)
    rename(table.deck["sets"], "core", "first")
    assert table.reprint() == (0, 0)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_set_above_the_printed_one_costs_its_own_cards(table, seed):
    fields = {**DRAWS, "num": {"deal": "1..7", "vary_by": "cost"}}
    table.lock(seed=seed, sets={"core": {"groups": {"beast": sheet(LUCK)}}}, fields=fields)
    for name in ("promo", "winter", "spring"):
        extra = {"groups": {"beast": {"each": {"cost": "0..4", "side": [name, name + "s"]}}}}
        table.deck["sets"] = {name: extra, **table.deck["sets"]}
        assert table.reprint() == (10, 0)
        counts = Counter(table.values("num")).values()
        assert max(counts) - min(counts) <= 1
    table.deck["sets"] = dict(reversed(table.deck["sets"].items()))
    assert table.reprint() == (0, 0)


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(
    "options, rules, fewest",
    [
        # The new option needs its share of the picks, rounded down, and a card can hold it once.
        (6, {"take": 2, "distinct": True}, 17),
        (9, {"take": 3, "distinct": True, "unique": True}, 18),
        (6, {"take": 1}, 8),
        (6, {"take": 2}, 9),
    ],
)
def test_a_new_option_goes_on_the_fewest_cards(table, seed, options, rules, fewest):
    needs = {"pick": f"1..{options}", **rules}
    table.lock(seed=seed, groups={"quest": {"count": 60, "fields": {"needs": needs}}})
    needs["pick"] = f"1..{options + 1}"
    assert table.reprint() == (fewest, fewest)
    hands = table.values("needs")
    counts = Counter(need for hand in hands for need in hand)
    assert len(counts) == options + 1 and max(counts.values()) - min(counts.values()) <= 1
    assert not rules.get("distinct") or all(len(set(hand)) == len(hand) for hand in hands)
    assert not rules.get("unique") or len({frozenset(hand) for hand in hands}) == 60


@pytest.mark.parametrize(
    "edit, paper",
    [
        (lambda old: sorted(old, key=lambda row: row["cost"]), (0, 0)),
        (lambda old: old[5:], (0, 5)),
        (lambda old: [{"cost": row["cost"], "name": row["title"]} for row in reversed(old)], (0, 0)),
        (lambda old: [{"id": place, **row} for place, row in enumerate(old[1:])], (0, 1)),
        (lambda old: [old[9], *old], (1, 0)),
        (lambda old: [{**row, "cost": row["cost"] or 9} for row in reversed(old)], (12, 12)),
    ],
)
def test_edits_of_a_sheet(table, edit, paper):
    table.lock(groups={"beast": sheet(LOOSE)})
    table.rows = edit(table.rows)
    assert table.reprint() == paper


def test_renumbered_ids_do_not_mislead(table):
    def numbered(titles):
        return [{"id": place, "title": title} for place, title in enumerate(titles)]

    titles = [row["title"] for row in table.rows]
    table.rows = numbered(titles)
    table.lock(groups={"beast": sheet(LOOSE)})
    table.rows = numbered(["Newcomer", *titles])
    assert table.reprint() == (1, 0)


@pytest.mark.parametrize("heading", ["title", "name"])
def test_equal_rows_that_a_new_column_tells_apart(table, heading):
    table.rows = [row for row in rows(3, heading) for _ in range(20)]
    table.lock(groups={"beast": sheet(LOOSE)})
    table.rows = [{**row, "note": place} for place, row in enumerate(reversed(table.rows))]
    assert table.reprint() == (0, 0)


def test_a_group_can_be_split_and_joined(table):
    table.lock(groups={"beast": sheet(LOOSE)})
    table.deck["groups"] = {"dear": sheet(LOOSE, where="${cost > 2}"), "cheap": sheet(LOOSE, where="${cost <= 2}")}
    assert table.reprint() == (0, 0)
    table.deck["groups"] = {"all": sheet(LOOSE)}
    assert table.reprint() == (0, 0)


def test_many_like_groups_can_be_renamed_at_once(table):
    table.lock(groups={f"old{number}": {"count": 2} for number in range(20)}, fields=LOOSE)
    table.deck["groups"] = {f"new{number}": {"count": 2} for number in range(20)}
    assert table.reprint() == (0, 0)


def test_a_renamed_draw_keeps_its_values(table):
    table.lock(groups={"beast": sheet(dict(DRAWS))})
    rename(table.deck["groups"]["beast"]["fields"], "num", "number")
    table.shop.edit("front.yaml", "card.num", "card.number")
    assert table.reprint() == (0, 0)


def test_copies_and_repeats_move_with_their_row(table):
    table.rows = rows(6)
    group = sheet(LOOSE, copies="${1 + random(2)}", repeat="${1 + random(2)}")
    table.lock(groups={"beast": group})
    table.rows.reverse()
    rename(table.deck["groups"], "beast", "animal")
    assert table.reprint() == (0, 0)


def test_one_more_copy_or_print_leaves_the_others(table):
    table.rows = rows(4)
    group = sheet(LOOSE, copies=2, repeat=3)
    table.lock(groups={"beast": group})
    group["copies"] = 3
    assert table.reprint() == (12, 0)
    group["repeat"] = 4
    assert table.reprint() == (12, 0)
    group.update(copies=2, repeat=2)
    assert table.reprint() == (0, 32)


def test_renamed_sets_stay_printed_or_unprinted(table):
    def plan(count, optional):
        return {"optional": optional, "groups": {"quest": {"count": count}}}

    table.lock("--sets", "a,b", sets={"a": plan(3, False), "b": plan(4, True), "c": plan(5, False)}, fields=LOOSE)
    for name in "abc":
        rename(table.deck["sets"], name, name.upper() + "2")
    assert "Nothing has changed" in table.diff()
    assert "Nothing has changed" in table.diff("--sets", "A2")
    assert table.lock().splitlines() == ["Wrote deck.lock: 7 cards of A2 and B2"]


def test_diff_names_the_card_that_a_moved_one_replaces(table):
    table.lock(groups={"beast": sheet(LOOSE)})
    table.rows[3]["cost"] = 9
    table.rows[7]["title"] = "Best 7"
    table.rows.insert(0, {"title": "Newcomer", "cost": 1})
    del table.rows[-1]
    rename(table.deck["groups"], "beast", "animal")
    text = table.diff()
    assert "Print 3 cards" in text and "Take 3 cards" in text
    assert "+ base/animal/1-1 new card" in text
    assert "+ base/animal/5-1 cost was '3', is '9'; replaces base/beast/4-1" in text
    assert "+ base/animal/9-1 title was 'Beast 7', is 'Best 7'; replaces base/beast/8-1" in text
    assert "- base/beast/4-1 replaced by base/animal/5-1" in text
    assert "- base/beast/60-1 no longer in the deck" in text


def test_each_language_knows_its_cards_after_they_move(table):
    table.lock(languages={"de": None}, groups={"beast": sheet(LOOSE)})
    table.lock("--lang", "de")
    table.rows[3]["cost"] = 9
    for name in ("animal", "creature"):
        table.deck["groups"] = {name: sheet(LOOSE)}
        table.rows.reverse()
        table.lock()
    text = table.diff("--lang", "de")
    assert "Print 1 card" in text and "+ base/creature/4-1 cost was '3', is '9'; replaces base/beast/4-1" in text


def test_a_damaged_origin_is_an_error(table):
    table.lock(groups={"beast": {"count": 1}})
    rename(table.deck["groups"], "beast", "animal")
    table.lock()
    table.shop.edit("deck.lock", '"row"', '"line"')
    assert "this lock file is damaged: an origin has no 'row'" in table.shop.fails("diff", "deck.yaml")


def test_a_lock_of_the_first_release_outlasts_new_names_and_places(tmp_path):
    shop = formats.copy_of(ROOT / "tests/formats/1", tmp_path)
    deck = yaml.safe_load((shop / "draws/sets.yaml").read_bytes())

    def diff():
        shop.write("draws/sets.yaml", yaml.safe_dump(deck, sort_keys=False))
        return shop.changes("draws/sets.yaml")

    for turn in range(3):
        for plan in deck["sets"].values():
            plan["groups"] = {f"{name}{turn}": group for name, group in reversed(plan["groups"].items())}
        deck["sets"] = dict(reversed(deck["sets"].items()))
        assert diff() == {"print": [], "remove": []}
        shop.run("lock", "draws/sets.yaml")
    # The backs of its five tools show the set's name.
    rename(deck["sets"], "base", "core")
    assert len(diff()["print"]) == shop.run("diff", "draws/sets.yaml").stdout.count("back only") == 5
