"""Changes by hand to single cards, pinned cards, and the endings of ids."""

import pytest

ORDERS = """
front: front.yaml
params: {count: 40}
groups:
  order:
    count: $count
    fields:
      needs: {pick: [log, grain, fish, ore, pearl], take: 2}
      cost: {deal: 1..4}
      price: ${cost * 10}
      dear: {value: true, when: '${cost > 4}'}
      luck: ${random(1000)}
fields:
  tax: ${price // 10}
"""


def edited(shop, edits, deck=ORDERS):
    shop.write("front.yaml", 'layers: [{text: "$needs $price", box: safe}]')
    shop.write("deck.yaml", f"{deck}\nedits: {{{edits}}}")


def fields(shop, *flags):
    return {card["id"]: card["fields"] for card in shop.cards("deck.yaml", *flags)}


def test_an_edit_changes_its_card_and_what_is_computed_from_it_and_no_other(shop):
    edited(shop, "")
    before = fields(shop)
    edited(shop, "base/order/5: {cost: 9}, order/6: {price: 70, badge: new}, 7: drop, order/5: {cost: '${cost + 1}'}")
    before["base/order/5"].update(cost=10, price=100, tax=10, dear=True)
    before["base/order/6"].update(price=70, tax=7, badge="new")
    del before["base/order/7"]
    assert fields(shop) == before


def test_checks_statistics_and_odds_see_the_edited_cards(shop):
    edited(shop, "'order/1?': {cost: 9}, order/2: drop", ORDERS + "checks: [{expect: '${#cards == 39}'}]")
    shop.run("check", "deck.yaml")
    assert "9" in [
        line.split()[0] for line in shop.run("stats", "deck.yaml", "--field", "cost").stdout.splitlines() if line
    ]
    assert shop.json("odds", "deck.yaml", "--draw", 1, "--where", "cost == 9")["exactly"][1] == pytest.approx(10 / 39)


def test_one_print_of_a_repeat_and_a_column_can_be_edited(shop):
    shop.write("cards.csv", "Name,Mana Cost\nArcher,2\nKnight,4\n")
    deck = "groups: {unit: {from: cards.csv, repeat: 2, fields: {twice: '${mana_cost * 2}'}}}"
    edited(shop, "Archer-2: {mana_cost: 3}, 'Knight-*': drop", deck)
    assert [(card["mana_cost"], card["twice"]) for card in fields(shop).values()] == [(2, 4), (3, 6)]


@pytest.mark.parametrize(
    "edits, words",
    [
        ("order/41: drop", "no card's id matches 'order/41'"),
        ("order/1: {cots: 2}", "did you mean 'cost'?"),
        ("order/1: remove", "an edit is a map of fields, or the word drop"),
        ("order/1: {cost: many}", "base/order/1"),
    ],
)
def test_a_faulty_edit_is_refused(shop, edits, words):
    edited(shop, edits)
    assert words in shop.fails("cards", "deck.yaml")


@pytest.mark.parametrize(
    "rule, draw, words",
    [
        ("require: ['${n < 9}']", "", "the 'require' 'n < 9' on line 3"),
        ("unique: [n]", "", "'unique: [n]' on line 3: the card is now like base/a/"),
        ("", ", unique: true", "the 'unique' of 'n' on line 4"),
    ],
)
def test_an_edit_that_breaks_a_rule_names_both(shop, rule, draw, words):
    deck = f"groups:\n  a:\n    {rule}\n    fields: {{n: {{pick: 1..4{draw}}}}}\n    count: 4\n    repeat: 2"
    edited(shop, "a/1: {other: 1}", deck)
    assert len(fields(shop)) == 8
    edited(shop, "'a/?': {n: 9}", deck)
    assert f"the edit of 'a/?' breaks {words}" in shop.fails("cards", "deck.yaml")


def test_a_lock_keeps_the_draws_under_edits(shop):
    edited(shop, "")
    before = fields(shop)
    shop.run("lock", "deck.yaml")
    edited(shop, "order/5: {cost: 9}, order/7: drop")
    changes = shop.json("diff", "deck.yaml")
    assert (changes["print"], changes["remove"]) == (["base/order/5"], ["base/order/5", "base/order/7"])
    shop.run("lock", "deck.yaml")
    assert "Nothing has changed" in shop.run("diff", "deck.yaml").stdout
    edited(shop, "")
    assert fields(shop) == before and "cost was '9'" in shop.run("diff", "deck.yaml").stdout


@pytest.mark.parametrize("place", ["edits", "rules", "template", "figure"])
def test_a_card_that_is_named_keeps_its_id_when_the_group_shrinks(shop, place):
    """The cards that are named are the very ones that would change otherwise."""
    edited(shop, "")
    shop.run("lock", "deck.yaml")
    before, unpinned = fields(shop), fields(shop, "--param", "count=37")
    moved = [id for id in unpinned if unpinned[id] != before[id]]
    assert moved
    if place == "edits":
        edited(shop, ", ".join(f"{id}: {{luck: $luck}}" for id in moved))
    if place == "rules":
        shop.write("deck.yaml", ORDERS + "rules: rules.md")
        shop.write("rules.md", " ".join(f"![](card:{id})" for id in moved))
    if place == "template":
        shop.write("front.yaml", f"let: {{special: [{', '.join(moved)}]}}\n" + (shop / "front.yaml").read_text())
    if place == "figure":
        shop.write("deck.yaml", ORDERS + "rules: rules.md")
        shop.write("rules.md", "![](Example.YAML)")
        shop.write("Example.YAML", f"size: 50x50mm\nlayers: [{', '.join(f'{{card: {id}}}' for id in moved)}]")
    pinned = fields(shop, "--param", "count=37")
    assert [pinned[id] for id in moved] == [before[id] for id in moved]


def test_any_ending_that_fits_one_card_names_it(shop):
    shop.deck("- {text: Hi, box: safe}", "{a: {count: 12}, b: {count: 2}}", "rules: rules.md")
    shop.write("rules.md", "![](card:b/1) ![](card:12)")
    assert "base/b/2" in shop.run("preview", "deck.yaml", "b/2", "--dpi", 20).stdout
    assert list(fields(shop, "--only", "a/2,11,b/*")) == ["base/a/2", "base/a/11", "base/b/1", "base/b/2"]
    assert "'2' could be base/a/2 or base/b/2" in shop.fails("cards", "deck.yaml", "--only", "2")
    shop.run("check", "deck.yaml")


@pytest.mark.parametrize("when, expected", [("1", {"cost": 3, "extra": 2}), ("~", {"cost": 3})])
def test_an_edited_card_reads_a_condition_as_the_others_do(shop, when, expected):
    deck = f"front: front.yaml\ngroups: {{g: {{count: 1, fields: {{cost: 1, extra: {{value: 2, when: {when}}}}}}}}}"
    edited(shop, "", deck)
    assert fields(shop)["base/g/1"] == expected | {"cost": 1}
    edited(shop, "base/g/1: {cost: 3}", deck)
    assert fields(shop)["base/g/1"] == expected
