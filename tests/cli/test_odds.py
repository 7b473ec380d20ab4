"""`deckle odds`, the helper `odds`, and the figures that `check` shows."""

import itertools
import json
import math
import random

import pytest

POKER = "{card: {each: {suit: [s, h, d, c], rank: 1..13}}}"


def write(shop, groups=POKER, *checks):
    shop.deck("- {rect: card, stroke: black}", groups, "checks: " + json.dumps(checks))


def odds(shop, draw, *tests):
    return shop.json("odds", "deck.yaml", "--draw", draw, *(f"--where={test}" for test in tests))


def test_odds_agree_with_enumeration(shop):
    for seed in range(40):
        rng = random.Random(seed)
        cards = [{name: rng.random() < 0.3 for name in "abc"} for _ in range(rng.randint(1, 11))]
        draw = rng.randint(1, len(cards))
        hands = list(itertools.combinations(cards, draw))
        write(shop, json.dumps({"card": {"cards": cards}}))
        result = odds(shop, draw, *"abc")
        for name, own in zip("abc", result["each"]):
            held = [sum(card[name] for card in hand) for hand in hands]
            assert own["exactly"] == pytest.approx([held.count(n) / len(hands) for n in range(draw + 1)], abs=1e-14)
            assert own["at_least"] == pytest.approx([sum(m >= n for m in held) / len(hands) for n in range(draw + 1)])
        complete = sum(all(any(card[name] for card in hand) for name in "abc") for hand in hands)
        assert result["all"] == pytest.approx(complete / len(hands), abs=1e-14)


def test_tiny_chances_in_a_large_pile_stay_exact(shop):
    write(shop, "{card: {each: {n: 1..5000}}}")
    result = odds(shop, 1000, "${n <= 40}")
    assert list(result) == ["exactly", "at_least"] and result["at_least"][0] == 1 and result["exactly"][41] == 0
    assert result["exactly"][40] == pytest.approx(math.comb(4960, 960) / math.comb(5000, 1000), rel=1e-9)


def test_the_terminal_shows_percentages(shop):
    write(shop)
    output = shop.run("odds", "deck.yaml", "--draw", 5, "--where", "rank == 1", "--where", "suit == 'h'").stdout
    words = " ".join(output.split())
    assert "drawing 5 of 52 cards rank == 1: 4 cards drawn exactly at least 0 65.88% 100.00% 1 29.95% 34.12%" in words
    # 1 - (C(48, 5) + C(39, 5) - C(36, 5)) / C(52, 5)
    assert "4 <0.01% <0.01% suit" in words and "At least one of each: 26.47%" in words


def test_a_field_that_only_some_cards_have_is_nil_on_the_rest_and_only_chooses_the_pile(shop):
    flags = ["odds", "pyrrameds", "--draw", 1, "--where", "kind == 'red'"]
    assert shop.json(*flags)["exactly"][1] == pytest.approx(5 / 38)
    assert shop.json(*flags, "--only", "base/medicine/*")["exactly"][1] == pytest.approx(5 / 20)


@pytest.mark.parametrize(
    "flags, message",
    [
        (["--where", "rank"], "--draw 7"),
        (["--draw", 3], '--where "cost < 3"'),
        (["--draw", 53, "--where", "rank"], "at most the pile's 52 cards"),
        (["--draw", 3, "--where", "rnak == 1"], "did you mean 'rank'"),
        (["--draw", 3, "--where", "rank = 1"], "Lua compares with =="),
        (["--draw", 3, *["--where", "rank"] * 11], "limit of 10 tests"),
    ],
)
def test_a_wrong_question_is_a_usage_error(shop, flags, message):
    write(shop)
    assert message in shop.fails("odds", "deck.yaml", *flags, status=2)


@pytest.mark.parametrize(
    "call, chance",
    [
        ("cards, 5, function(c) return c.rank == 1 end", 1 - math.comb(48, 5) / math.comb(52, 5)),
        ("cards, 5, function(c) return c.suit == 'h' end, 5", math.comb(13, 5) / math.comb(52, 5)),
        ("cards, 2, 'rank', 3", 0),
        ("cards, 0, 'rank', 0", 1),
        ("{{wild = {1, 2}}, {wild = ''}, {wild = false}, {}}, 1, 'wild'", 1 / 4),
        ("{'a', 'b', 'a'}, 2, 'a', 2", 1 / 3),
    ],
)
def test_the_helper_gives_the_chance_of_at_least_so_many(shop, call, chance):
    write(shop, POKER, {"expect": f"${{math.abs(odds({call}) - {chance}) < 1e-14}}"})
    assert "1 check passed" in shop.run("check", "deck.yaml").stdout


@pytest.mark.parametrize(
    "call, message",
    [("cards, 53, 'rank'", "a draw of 0 to 52"), ("cards, 5", "needs a test"), ("cards, 5, 'rnak'", "field 'rnak'")],
)
def test_the_helper_refuses_what_makes_no_sense(shop, call, message):
    write(shop, POKER, {"expect": f"${{odds({call}) > 0}}"})
    assert message in shop.fails("check", "deck.yaml")


def test_check_shows_the_figure_behind_each_comparison(shop):
    ace = "odds(cards, 5, function(c) return c.rank == 1 end)"
    checks = [
        {"name": "aces", "expect": f"${{0.3 <= {ace}}}"},
        {"name": "more", "star": 1, "expect": f"${{#cards == 52 and {ace} > 0.5}}"},
        {"name": "close", "star": 2, "expect": "${1000.2 > 1000.1}"},
    ]
    write(shop, POKER, *checks)
    words = " ".join(shop.run("check", "deck.yaml").stdout.split())
    assert "aces 0.341 (wanted >= 0.3)" in words and "fails more 52 (wanted == 52), 0.341 (wanted > 0.5)" in words
    assert "1000.1 (wanted < 1000.2)" in words
    shop.edit("deck.yaml", "0.3 <=", "0.4 <=")
    assert "is 0.341158" in shop.fails("build", "deck.yaml")


def test_among_narrows_the_pile_by_any_test(shop):
    write(shop)
    flags = ["odds", "deck.yaml", "--draw", 2, "--where", "rank == 1"]
    assert shop.json(*flags, "--among", "suit == 's'")["at_least"][1] == pytest.approx(2 / 13)
    assert shop.json(*flags, "--among", "suit == 's'", "--among", "rank <= 4")["at_least"][1] == pytest.approx(1 / 2)
    assert "no card passes" in shop.fails(*flags, "--among", "suit == 'S'", status=2)
