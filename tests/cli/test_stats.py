"""`deckle stats`."""


def test_stats_counts_list_items_and_shows_the_picker(shop):
    needs = [
        need for card in shop.cards("pyrrameds", "--sets", "intensive-care") for need in card["fields"].get("needs", [])
    ]
    field = shop.json("stats", "pyrrameds", "--sets", "intensive-care")["sets"]["intensive-care"]["fields"]["needs"]
    assert {entry["value"]: entry["count"] for entry in field["values"]} == {kind: needs.count(kind) for kind in needs}
    assert field["pickers"] == [{"margin": 2, "penalty": {"red": 4, "blue": 4, "green": 4, "orange": 4}}]
    text = shop.run("stats", "pyrrameds", "--sets", "intensive-care", "--field", "needs").stdout
    assert "needs, picked with margin 2" in text
    assert ["red", str(needs.count("red")), "█" * needs.count("red"), "penalty", "4"] in map(
        str.split, text.splitlines()
    )


def test_stats_crosses_two_fields(shop):
    shop.deck("[]", "{a: {cards: [{suit: x, n: 2}, {suit: x, n: 1}, {suit: y, n: 2}, {suit: y, n: 2}, {n: 2}]}}")
    assert shop.run("stats", "deck.yaml", "--by", "suit").stdout.splitlines() == [
        "base: 4 cards with suit",
        "  n by suit",
        "       x  y",
        "    1  1  ·",
        "    2  1  2",
    ]
    assert "did you mean 'suit'?" in shop.fails("stats", "deck.yaml", "--by", "suite", status=2)


def test_stats_tells_each_margin_and_penalty_once(shop):
    group = "{count: 2, fields: {x: {pick: [a, b], margin: %d, penalty: {b: 1}}}}"
    shop.write("deck.yaml", f"groups: {{p: {group % 0}, q: {group % 0}, r: {group % 2}}}")
    output = shop.run("stats", "deck.yaml").stdout
    assert "  x, picked with margin 0 or 2\n" in output and output.count("penalty 1") == 1
