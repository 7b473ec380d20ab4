"""The star rating that `check` shows, and `search`."""

import re

import pytest
import yaml

PLAIN = """
- {rect: card, stroke: black}
"""


def deck_with(shop, *checks, groups="{a: {count: $n}}"):
    shop.deck(PLAIN, groups, "params: {n: 3, m: 1}\nchecks:\n" + "".join(f"  - {check}\n" for check in checks))


def game_with(shop, *checks, games=50):
    """Meadowmight, with other checks."""
    shop.copy_games()
    path = shop / "decks/meadowmight.yaml"
    deck = yaml.safe_load(path.read_text())
    deck["playtest"]["games"] = games
    deck["checks"] = [{"star": star, "expect": f"${{{expect}}}", "name": f"rung {star}"} for star, expect in checks]
    path.write_text(yaml.safe_dump(deck, sort_keys=False))
    return path


def verdicts(output):
    return re.findall(r"^  (\d+) +(holds|fails|not rated)", output, re.MULTILINE)


def listed(output):
    """The rows of a search's table."""
    return [line.split() for line in output.split("\n\n")[0].split("Ruled out")[0].splitlines()[2:]]


def lines_for_deck(output):
    return yaml.safe_load(output.split("To use it")[1].split("\n\n")[1])


def test_stars_end_below_the_first_rung_that_fails(shop):
    deck_with(
        shop,
        "{star: 3, name: top, expect: true}",
        "{star: 1, name: low, expect: true}",
        "{star: 2, name: easy, expect: true}",
        "{star: 2, name: many, expect: '${n > 5}'}",
    )
    result = shop.run("check", "deck.yaml", "--strict")
    assert result.stderr == ""
    assert "Rating: ★☆☆ 1 of 3 stars\n" in result.stdout
    assert verdicts(result.stdout) == [("1", "holds"), ("2", "holds"), ("2", "fails"), ("3", "holds")]
    assert re.search(r"First to fail, at star 2: deck.yaml:8:\d+: the check 'many' fails: n is 3", result.stdout)
    assert "★★★ 3 of 3" in shop.run("check", "deck.yaml", "--param", "n=6").stdout


def test_a_deck_without_starred_checks_has_no_rating(shop):
    deck_with(shop, "{expect: true}")
    assert "Rating" not in shop.run("check", "deck.yaml").stdout


def test_a_rung_that_is_judged_card_by_card_names_the_cards(shop):
    deck_with(shop, "{star: 1, cards: '*', expect: '${deckle.id ~= \"base/a/2\"}'}")
    assert shop.run("check", "deck.yaml").stdout.endswith("fails; base/a/2\n")


def test_starred_checks_see_the_selected_sets(shop):
    shop.deck(PLAIN)
    shop.write(
        "deck.yaml",
        """
        front: front.yaml
        sets: {base: {groups: {a: {count: 2}}}, more: {optional: true, groups: {a: {count: 1}}}}
        checks: [{expect: '${#cards == 3}'}, {star: 1, expect: '${#cards == 2}'}]
    """,
    )
    assert "1 of 1 star" in shop.run("check", "deck.yaml").stdout
    assert "0 of 1 star" in shop.run("check", "deck.yaml", "--sets", "all").stdout


def test_a_check_that_cannot_be_judged_is_not_rated(shop):
    deck_with(
        shop, "{star: 1, expect: true}", "{star: 2, expect: '${sim.turns > 1}'}", "{star: 3, expect: '${nn > 1}'}"
    )
    output = shop.run("check", "deck.yaml").stdout
    assert verdicts(output) == [("1", "holds"), ("2", "not rated"), ("3", "not rated")]
    assert "1 of 3 stars" in output and "names no game" in output and "'nn'" in output


@pytest.mark.parametrize("deck, refused", [("meadowmight", "wool-wolves"), ("pyrrameds", "operations")])
def test_the_bundled_games_have_five_rungs(shop, deck, refused):
    output = shop.run("check", deck).stdout
    assert {star for star, _ in verdicts(output)} == set("12345")
    assert "not rated" not in output and verdicts(output)[0] == ("1", "holds")
    assert shop.run("check", deck, "--sets", "all").stdout.count(f"the set '{refused}' cannot be simulated") == 1


def test_checks_read_what_simulate_prints(shop):
    deck = game_with(shop, (1, "sim.turns == 0"), (2, "sim.games == 50"))
    turns = shop.json("simulate", deck)["turns"]
    output = shop.run("check", deck).stdout
    assert verdicts(output) == [("1", "fails"), ("2", "holds")]
    assert f"turns {turns:.3g}\n" in output


def test_nothing_is_simulated_in_a_build_or_unless_a_check_reads_it(shop):
    """Ten million games would take hours."""
    deck = game_with(shop, (1, "#cards > 0 or sim.turns > 0"), games=10_000_000)
    assert "1 of 1 star\n" in shop.run("check", deck).stdout
    shop.edit(deck, "cards > 0", "cards < 0")
    shop.run("build", deck, "--only", "base/closed/*")


def test_search_ranks_by_stars_and_prints_lines_that_reach_them(shop):
    deck_with(
        shop, "{star: 1, expect: '${n >= 4}'}", "{star: 2, expect: '${n * m == 15}'}", "{star: 3, expect: '${m == 3}'}"
    )
    output = shop.run("search", "deck.yaml", "--vary", "n=2..5", "--vary", "m=1,3", "--top", 3).stdout
    assert "of 8 candidates" in output
    assert [row[1:4] for row in listed(output)] == [["5", "3", "★★★"], ["4", "3", "★☆☆"], ["4", "1", "★☆☆"]]
    assert lines_for_deck(output) == {"seed": 1, "params": {"n": 5, "m": 3}}


def test_search_finds_a_seed_and_ignores_the_lock(shop):
    deck_with(
        shop,
        "{star: 1, expect: '${cards[1].x == 1 and cards[2].x == 2}'}",
        groups="{a: {count: $n, fields: {x: {deal: 1..$n}}}}",
    )
    arguments = ("search", "deck.yaml", "--seeds", "1..60", "--param", "n=4", "--top", 60)
    before = shop.run(*arguments).stdout
    found = lines_for_deck(before)
    assert found["params"] == {"n": 4}
    cards = shop.cards("deck.yaml", "--seed", found["seed"], "--param", "n=4")
    assert [card["fields"]["x"] for card in cards[:2]] == [1, 2]
    shop.run("lock", "deck.yaml", "--seed", found["seed"], "--param", "n=7")
    after = shop.run(*arguments).stdout
    assert after.startswith(before) and "--fresh" in after


@pytest.mark.parametrize(
    "values, expected",
    [
        ("[1, 5..6]", [1, 5, 6]),
        ("red,blue", ["red", "blue"]),
        ("[a, b],[c]", [["a", "b"], ["c"]]),
        ("[[a, b]]", [["a", "b"]]),
        ("{a: 1},20%", [{"a": 1}, "20%"]),
    ],
)
def test_the_forms_of_vary(shop, values, expected):
    deck_with(shop, "{expect: true}")
    output = shop.run("search", "deck.yaml", "--vary", f"m={values}").stdout
    assert [yaml.safe_load("".join(row[1:])) for row in listed(output)] == expected


@pytest.mark.parametrize("field", ["1", "'${nonsense}'", "{pick: [a], unique: true}"])
def test_search_stops_when_the_seed_makes_no_difference_to_the_failure(shop, field):
    deck_with(shop, "{expect: '${#cards == 9}'}", groups="{a: {count: $n, fields: {x: %s}}}" % field)
    errors = shop.fails("search", "deck.yaml", "--seeds", "1..5000", "--vary", "n=2,3")
    assert "in the same way on each seed, so the other 9,980 were not tried" in errors


def test_search_goes_on_while_the_seed_changes_the_cards(shop):
    deck_with(shop, "{expect: '${cards[1].x == 1}'}", groups="{a: {count: 1, fields: {x: '${random(100)}'}}}")
    assert "The best of 600 candidates" in shop.run("search", "deck.yaml", "--seeds", "1..600").stdout


def test_search_reports_the_candidates_that_it_rules_out(shop):
    deck_with(
        shop, "{name: enough, expect: '${n > 2}'}", groups="{a: {count: $n, fields: {x: {pick: 1..3, unique: true}}}}"
    )
    output = shop.run("search", "deck.yaml", "--vary", "n=1..5").stdout
    assert listed(output) == [["1", "3"]]
    assert re.search(r"Ruled out: 2 candidates, starting with seed 1, n 1\n.*'enough' fails", output)
    assert "Ruled out: 2 candidates, starting with seed 1, n 4\n" in output
    assert "every candidate was ruled out" in shop.fails("search", "deck.yaml", "--vary", "n=1,5")


def test_flags_for_a_playtest_are_refused_without_one(shop):
    deck_with(shop, "{star: 1, expect: true}")
    assert "names no game" in shop.fails("search", "deck.yaml", "--games", 10)


def test_luck_does_not_survive_fresh_games(shop):
    """Seat 1 wins about one game in five, so some seeds see it win most of 4 games, and hardly any most of 16."""
    deck = game_with(shop, (1, "sim.wins_by_seat[1] > 0.6"), games=4)
    output = shop.run("search", deck, "--seeds", "1..100", "--top", 100).stdout
    assert "confirmed on 16 fresh games" in output
    assert "☆ (1 at first)" in output and "★" not in output
    assert "★" not in shop.run("search", deck, "--seeds", "1..100", "--top", 1).stdout


def test_search_confirms_further_down_when_a_leader_falls(shop):
    deck = game_with(shop, (1, "sim.games == 50 or closed_tiles == 5"))
    assert listed(shop.run("search", deck, "--vary", "closed_tiles=3..6", "--top", 1).stdout)[0][:3] == ["1", "5", "★"]


def test_search_does_not_depend_on_the_thread_count(shop):
    arguments = ("search", "pyrrameds", "--seeds", "1..3", "--vary", "patients=16,18", "--games", 300)
    outputs = {shop.run(*arguments, env={"DECKLE_THREADS": threads}).stdout for threads in "13"}
    assert len(outputs) == 1 and "stuck_rate" in outputs.pop()


def test_search_shows_progress_on_a_terminal(shop):
    shown = shop.on_terminal("search", "meadowmight", "--seeds", "1..10000", "--games", 20)
    assert re.search(rb"\] rating \d+/10000", shown)


@pytest.mark.parametrize(
    "flags, message",
    [
        (["--vary", "patient=1..2"], "did you mean 'patients'"),
        (["--vary", "patients"], "has no values"),
        (["--vary", "patients="], "holds no values"),
        (["--vary", "patients=9..1"], "runs backwards"),
        (["--vary", "copies=4", "--vary", "copies=5"], "varied twice"),
        (["--seeds", "1,x"], "whole number"),
        (["--seeds", "1..10001"], "limit of 10,000 candidates"),
        (["--seeds", "1..5000", "--vary", "copies=4..6"], "limit of 10,000 candidates"),
        (["--seeds", "1..2", "--seed", "3"], "cannot go with"),
        (["--rule", "swop=free"], "did you mean 'swap'"),
        (["--sets", "bass"], "did you mean 'base'"),
    ],
)
def test_a_wrong_search_is_refused(shop, flags, message):
    assert message in shop.fails("search", "pyrrameds", *flags, status=2)
