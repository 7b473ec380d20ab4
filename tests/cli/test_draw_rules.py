"""`require`, a group's `unique`, pools, `vary_by` on marks, and picks that meet dead ends."""

import itertools
import json
import random
import subprocess
from collections import Counter

import pytest

from harness import DECKLE

GOODS = list("abcdef")
APART = "${not contains(costs, reward)}"


def write(shop, groups, **more):
    shop.write("front.yaml", "layers: [{text: '${card.costs or 0} ${card.reward or 0} ${card.gem or 0}', box: safe}]")
    shop.write("deck.yaml", json.dumps({"front": "front.yaml", "groups": groups, **more}))


def fields(shop, *arguments):
    return [card["fields"] for card in shop.cards("deck.yaml", *arguments)]


def tally(cards, *names):
    values = [card[name] for card in cards for name in names if name in card]
    return Counter(item for value in values for item in (value if isinstance(value, list) else [value]))


def is_balanced(counts, options, margin=0, penalty=None):
    scores = {option: counts[option] + (penalty or {}).get(option, 0) for option in options}
    return all(scores[option] <= min(scores.values()) + margin + 1 for option in options if counts[option])


def all_differ(cards, *names):
    keys = {json.dumps([sorted(v) if isinstance(v, list) else v for v in map(card.get, names)]) for card in cards}
    return len(keys) == len(cards)


def contract(count=40, goods="abcde"):
    draws = {
        "costs": {"pick": list(goods), "take": 3},
        "reward": {"pick": list(goods)},
        "gem": {"mark": "25%", "vary_by": "reward"},
    }
    return {"contract": {"count": count, "fields": draws, "require": [APART], "unique": ["costs", "reward"]}}


@pytest.mark.parametrize(
    "count, options, take, distinct, each",
    [(190, 20, 2, True, 19), (180, 20, 2, True, 18), (84, 9, 3, True, 28), (28, 7, 2, False, 8), (20, 5, 3, False, 12)],
)
def test_a_draw_that_needs_nearly_every_hand_is_met(shop, count, options, take, distinct, each):
    draw = {"pick": f"1..{options}", "take": take, "distinct": distinct, "unique": True}
    write(shop, {"g": {"count": count, "fields": {"p": draw}}})
    for seed in range(1, 4):
        cards = fields(shop, "--seed", seed)
        assert len(cards) == count and all_differ(cards, "p")
        assert tally(cards, "p") == dict.fromkeys(range(1, options + 1), each)
        assert not distinct or all(len(set(card["p"])) == take for card in cards)


def test_contracts_keep_every_rule(shop):
    write(shop, contract())
    for seed in range(20):
        cards = fields(shop, "--seed", seed)
        assert all(card["reward"] not in card["costs"] for card in cards) and all_differ(cards, "costs", "reward")
        assert tally(cards, "costs") == dict.fromkeys("abcde", 24)
        assert tally(cards, "reward") == dict.fromkeys("abcde", 8)
        assert tally([card for card in cards if card["gem"]], "reward") == dict.fromkeys("abcde", 2)


def test_fields_follow_the_draws_that_they_read(shop):
    draws = {
        "n": {"deal": [1, 2, 3]},
        "costs": {"pick": GOODS, "take": "$n"},
        "reward": {"pick": GOODS},
        "title": "$reward for $costs",
        "bonus": {"deal": ["x", "y"], "when": "${n == 1}"},
        "roll": {"find": "${random(n * 10)}", "until": "${roll > n * 10 - 3}"},
    }
    tests = [APART, "${n + coins ~= 4}", "${roll % 10 ~= 9}"]
    write(shop, {"g": {"count": 24, "fields": draws, "require": tests}}, fields={"coins": {"deal": [1, 2, 3]}})
    for seed in range(5):
        cards = fields(shop, "--seed", seed)
        for card in cards:
            assert card["title"] == f"{card['reward']} for {', '.join(card['costs'])}"
            assert len(card["costs"]) == card["n"] != 4 - card["coins"] and ("bonus" in card) == (card["n"] == 1)
            assert card["reward"] not in card["costs"] and card["n"] * 10 - card["roll"] in (0, 2)
        assert tally(cards, "n") == tally(cards, "coins") == {1: 8, 2: 8, 3: 8}
        assert tally(cards, "bonus") == {"x": 4, "y": 4} and tally(cards, "costs") == dict.fromkeys(GOODS, 8)


def test_a_rule_leaves_the_draws_that_it_does_not_read(shop):
    groups = contract()
    groups["contract"]["fields"] = {"color": {"deal": GOODS}, **groups["contract"]["fields"]}
    write(shop, groups)
    colors = [card["color"] for card in fields(shop)]
    write(shop, {"contract": {"count": 40, "fields": {"color": {"deal": GOODS}}}})
    assert colors == [card["color"] for card in fields(shop)]


def test_a_rule_can_read_fields_through_the_script(shop):
    shop.write("rules.lua", "function fair() return low < high end")
    group = {"count": 4, "fields": {"low": {"deal": [1, 3]}, "high": {"deal": [2, 4]}}, "require": "${fair()}"}
    write(shop, {"g": group}, script="rules.lua")
    assert sorted((card["low"], card["high"]) for card in fields(shop)) == [(1, 2), (1, 2), (3, 4), (3, 4)]


def test_a_pool_balances_across_fields_and_groups(shop):
    pooled = {"pick": GOODS, "pool": "goods"}
    one = {"count": 5, "fields": {"costs": {**pooled, "take": 2, "penalty": {"f": 2}}, "reward": pooled}}
    write(shop, {"one": {**one, "require": [APART, "${reward == 'a'}"]}, "two": {"count": 13, "fields": {"x": pooled}}})
    for seed in range(10):
        cards = fields(shop, "--seed", seed)
        assert tally(cards, "reward") == {"a": 5}
        assert tally(cards, "costs", "reward", "x") == {**dict.fromkeys("abcde", 5), "f": 3}


def test_a_pool_carries_its_scores_to_a_pick_with_other_options(shop):
    one = {"count": 4, "fields": {"x": {"pick": ["a", "b"], "pool": "p"}}}
    write(shop, {"one": one, "two": {"count": 5, "fields": {"x": {"pick": ["a", "b", "c"], "pool": "p"}}}})
    assert tally(fields(shop)[4:], "x") == {"a": 1, "b": 1, "c": 3}


def test_marks_are_as_equal_as_the_families_allow(shop):
    draws = {"kind": {"deal": {"a": 12, "b": 7, "c": 1}}, "gem": {"mark": 7, "vary_by": "kind"}}
    write(shop, {"g": {"count": 20, "fields": draws}})
    for seed in range(10):
        assert tally([card for card in fields(shop, "--seed", seed) if card["gem"]], "kind") == {"a": 3, "b": 3, "c": 1}


PAIR = {"x": {"pick": [1, 2, 3]}, "y": {"deal": [1, 2, 3]}}


@pytest.mark.parametrize(
    "group, message",
    [
        ({"require": ["${x > 0}", "${x > 1}"]}, "impossible together: the requirement 'x > 1' and the balance of 'x'"),
        ({"require": "${y > 1}", "count": 3000}, "together: the requirement 'y > 1' and the shares of 'y'"),
        ({"require": ["${x < y}", "${x > y}"]}, "together: the requirement 'x < y' and the requirement 'x > y'"),
        ({"require": "${x > 3}"}, "the requirement 'x > 3' is impossible, whatever is drawn"),
        ({"unique": ["x", "y"], "count": 10}, "unique: [x, y] is impossible, whatever is drawn"),
        ({"unique": ["x", "y"], "require": "${x ~= y}", "count": 7}, "the requirement 'x ~= y' and unique: [x, y]"),
        ({"require": "${false}"}, "the requirement 'false' does not hold, and reads no draw that could make it"),
        ({"require": "${deckle.id ~= 'base/g/2'}"}, "base/g/2"),
        ({"require": "$x > 1"}, "'require' must be true or false"),
        ({"require": "${z > 1}"}, "unknown name 'z'"),
        ({"unique": ["x", "z"]}, "no card of this group has the field 'z'"),
        ({"unique": True}, "'unique' must be a list of fields"),
    ],
)
def test_an_impossible_request_names_the_rules_that_collide(shop, group, message):
    write(shop, {"g": {"count": 6, "fields": PAIR, **group}})
    assert message in shop.fails("cards", "deck.yaml")


def test_a_search_that_cannot_be_settled_gives_up(shop):
    # An odd number of odd sums cannot add up to the even total, which no counting of single options shows.
    draws = {"x": {"pick": "1..15"}, "y": {"pick": "1..15"}}
    write(shop, {"g": {"count": 45, "fields": draws, "require": "${(x + y) % 2 == 1}"}})
    message = "gave up: it found no way to keep the requirement '(x + y) % 2 == 1', the balance of 'x' and the balance"
    assert message in shop.fails("cards", "deck.yaml")


def test_possible_and_impossible_agree_with_brute_force(shop):
    verdicts = Counter()
    for seed in range(150):
        rng = random.Random(seed)
        count, take, margin, unique = rng.randint(2, 4), rng.randint(1, 2), rng.randint(0, 1), rng.random() < 0.6
        penalty, pooled = {"a": rng.randint(0, 2)}, rng.random() < 0.3
        kinds = [(c, r) for c in itertools.combinations_with_replacement("abc", take) for r in "abc"]
        allowed = [kind for kind in kinds if rng.random() < 0.35]

        def holds(deck):
            costs, rewards = Counter(c for kind in deck for c in kind[0]), Counter(kind[1] for kind in deck)
            if pooled:
                costs, rewards = costs + rewards, Counter()
            balanced = is_balanced(costs, "abc", margin, penalty) and is_balanced(rewards, "abc")
            return balanced and set(deck) <= set(allowed) and (not unique or len(set(deck)) == count)

        pool = {"pool": "p"} if pooled else {}
        group = {
            "count": count,
            "fields": {
                "costs": {"pick": list("abc"), "take": take, "margin": margin, "penalty": penalty, **pool},
                "reward": {"pick": list("abc"), **pool} if pooled or seed % 2 else {"deal": list("abc")},
            },
            "require": "${contains(allowed, table.concat(sorted(costs)) .. reward)}",
            **({"unique": ["costs", "reward"]} if unique else {}),
        }
        write(shop, {"g": group}, seed=seed, tables={"allowed": ["".join(c) + r for c, r in allowed]})
        possible = any(map(holds, itertools.combinations_with_replacement(allowed, count)))
        verdicts[possible] += 1
        result = subprocess.run([DECKLE, "cards", shop / "deck.yaml", "--json"], capture_output=True, text=True)
        assert (result.returncode == 0) == possible, (seed, result.stderr)
        if possible:
            cards = [card["fields"] for card in json.loads(result.stdout)["cards"]]
            assert holds([(tuple(sorted(card["costs"])), card["reward"]) for card in cards]), seed
        else:
            assert "impossible" in result.stderr, seed
    assert min(verdicts[True], verdicts[False]) > 30


class Mix:
    """A random deck of every draw and rule, loose enough to be possible."""

    def __init__(self, rng):
        self.count, self.margin, self.penalty = rng.randint(12, 30), rng.randint(0, 2), {"a": rng.randint(0, 2)}
        self.take, self.marks = rng.randint(2, 3), rng.randint(0, 6)
        self.distinct, self.pooled, self.unique, self.late = (rng.random() < 0.5 for _ in range(4))

    def write(self, shop, seed):
        pool = {"pool": "p"} if self.pooled else {}
        costs = {"take": self.take, "margin": self.margin, "penalty": self.penalty, "distinct": self.distinct}
        draws = {
            "costs": {"pick": GOODS, **costs, **pool},
            "reward": {"pick": GOODS, **pool},
            "suit": {"deal": [1, 2, 3]},
            "rank": {"deal": "1..12", "vary_by": "suit"},
            "gem": {"mark": self.marks, "vary_by": "suit"},
        }
        tests = [APART] + ["${not gem or rank > 4 and reward ~= 'b'}"] * self.late
        unique = {"unique": ["costs", "reward"]} if self.unique else {}
        write(shop, {"g": {"count": self.count, "fields": draws, "require": tests, **unique}}, seed=seed)

    def verify(self, cards):
        assert len(cards) == self.count
        assert is_balanced(tally(cards, "costs", *["reward"] * self.pooled), GOODS, self.margin, self.penalty)
        assert self.pooled or is_balanced(tally(cards, "reward"), GOODS)
        assert is_balanced(tally(cards, "suit"), [1, 2, 3]) and is_balanced(tally(cards, "rank"), range(1, 13))
        assert all_differ(cards, "suit", "rank") and (not self.unique or all_differ(cards, "costs", "reward"))
        gems = [card for card in cards if card["gem"]]
        assert len(gems) == self.marks and is_balanced(tally(gems, "suit"), [1, 2, 3])
        assert not self.late or all(card["rank"] > 4 and card["reward"] != "b" for card in gems)
        for card in cards:
            assert card["reward"] not in card["costs"] and len(card["costs"]) == self.take
            assert not self.distinct or len(set(card["costs"])) == self.take


def test_random_mixes_keep_every_guarantee(shop):
    for seed in range(200):
        mix = Mix(random.Random(seed))
        mix.write(shop, seed)
        mix.verify(fields(shop))


def test_random_mixes_keep_every_guarantee_under_a_lock(shop):
    for seed in range(12):
        rng = random.Random(seed)
        mix = Mix(rng)
        (shop / "deck.lock").unlink(missing_ok=True)
        mix.write(shop, seed)
        printed = fields(shop)
        shop.run("lock", "deck.yaml")
        assert fields(shop) == printed
        mix.count, mix.late = mix.count + rng.randint(-1, 3), True
        mix.write(shop, seed)
        tweaked = fields(shop)
        mix.verify(tweaked)
        assert sum(old != new for old, new in zip(printed, tweaked)) <= 8
        shop.run("lock", "deck.yaml")
        assert fields(shop) == tweaked


def test_more_contracts_leave_the_printed_ones(shop):
    write(shop, contract(40))
    shop.run("lock", "deck.yaml")
    printed = fields(shop)
    write(shop, contract(45))
    cards = fields(shop)
    assert cards[:40] == printed and all_differ(cards, "costs", "reward")
    assert tally(cards, "costs") == dict.fromkeys("abcde", 27)
    assert all(card["reward"] not in card["costs"] for card in cards)


def test_a_new_requirement_changes_only_the_cards_that_break_it(shop):
    groups = contract()
    del groups["contract"]["fields"]["gem"], groups["contract"]["require"]
    write(shop, groups)
    shop.run("lock", "deck.yaml")
    printed = fields(shop)
    write(shop, {"contract": {**groups["contract"], "require": APART}})
    changed = [old != new for old, new in zip(printed, fields(shop))]
    assert changed == [card["reward"] in card["costs"] for card in printed]


def test_duplicates_lists_each_repeated_value_once(shop):
    tests = [
        "${table.concat(duplicates({3, 1, 1, 3, 3, 2}), ' ') == '1 3'}",
        "${#duplicates({'', ''}) == 0}",
        "${#duplicates(cards, 'name') == 0}",
        "${#duplicates(cards, function(c) return c.n % 7 end) == 7}",
    ]
    groups = {"g": {"each": {"n": "1..5000"}, "fields": {"name": "card $n"}}}
    write(shop, groups, checks=[{"expect": test} for test in tests])
    assert "The best of 1 candidate" in shop.run("search", "deck.yaml", "--seeds", "1").stdout


def test_a_requirement_reads_a_column_by_its_lower_case_alias(shop):
    shop.write("cards.csv", "Șansă\n" + "".join(f"{n % 4 + 1}\n" for n in range(24)))
    group = "{from: cards.csv, fields: {n: {deal: 1..4}, both: $n-$șansă}, require: '${both == n .. -n}'}"
    shop.write("deck.yaml", f"groups: {{a: {group}}}")
    assert [card["fields"]["n"] for card in shop.cards("deck.yaml")] == [n % 4 + 1 for n in range(24)]


@pytest.mark.parametrize(
    "requirement, wanted",
    [
        ("n == wish", lambda number: number % 4 + 1),
        ("twice == 2 * wish", lambda number: number % 4 + 1),
        ("n == 4 - (tonumber(deckle.id:match('%d+')) - 1) % 4", lambda number: 4 - number % 4),
    ],
    ids=["a cell", "a field that is worked out", "the card's id"],
)
def test_a_requirement_is_judged_anew_where_it_reads_something_else(shop, requirement, wanted):
    shop.write("cards.csv", "wish\n" + "".join(f"{number % 4 + 1}\n" for number in range(24)))
    draws = {"m": {"deal": "1..3"}, "n": {"deal": "1..4"}, "twice": "${2 * n}"}
    write(shop, {"a": {"from": "cards.csv", "fields": draws, "require": ["${m ~= n}", "${" + requirement + "}"]}})
    cards = fields(shop)
    assert [card["n"] for card in cards] == [wanted(number) for number in range(24)]
    assert all(card["m"] != card["n"] for card in cards)


@pytest.mark.parametrize("spelled", ["typed.code", "label"])
def test_a_requirement_tells_apart_two_spellings_of_a_number(shop, spelled):
    shop.write("cards.csv", "code\n" + "7\n007\n" * 10)
    draws = {"n": {"deal": "1..2"}, "label": "$code/$n"}
    requirement = "${(" + spelled + ":sub(1, 2) == '00') == (n == 2)}"
    write(shop, {"a": {"from": "cards.csv", "fields": draws, "require": requirement}})
    assert [card["n"] for card in fields(shop)] == [1, 2] * 10
