"""The `find` draw."""

import json

import pytest


def write(shop, draw, count=8, script=""):
    shop.write("helpers.lua", script)
    shop.write("front.yaml", "layers: [{text: $n, box: safe}]")
    group = json.dumps({"count": count, "fields": {"n": draw}})
    shop.write("deck.yaml", f"front: front.yaml\nscript: helpers.lua\nparams: {{least: 1}}\ngroups: {{a: {group}}}\n")


def values(shop, *arguments, threads=2):
    result = shop.run("cards", "deck.yaml", "--json", *arguments, env={"DECKLE_THREADS": str(threads)})
    return [card["fields"]["n"] for card in json.loads(result.stdout)["cards"]]


def test_every_value_passes_and_none_repeats_on_any_number_of_cores(shop):
    write(shop, {"find": "${random(100)}", "until": "${n % 10 == 0}", "unique": True}, count=10)
    found = values(shop, threads=1)
    assert sorted(found) == list(range(10, 101, 10))
    assert values(shop, threads=2) == values(shop, threads=7) == found
    assert values(shop, "--seed", "2") != found


def test_nil_is_a_try_that_fails(shop):
    write(shop, {"find": "${random(20) == 1 and 7 or nil}"})
    assert values(shop) == [7] * 8


def test_the_limit_of_steps_is_for_each_try(shop):
    script = "function slow(n) for _ = 1, 1000000 do end return n end"
    write(shop, {"find": "${random(2)}", "until": "${slow(n) == 2}"}, count=35, script=script)
    assert values(shop) == [2] * 35


def test_the_lock_keeps_what_still_passes(shop):
    write(shop, {"find": "${random(1000)}", "until": "${n >= least}", "unique": True}, count=12)
    before = values(shop)
    shop.run("lock", "deck.yaml")
    shop.edit("deck.yaml", "random(1000)", "1000 + random(1000)")
    assert values(shop) == before
    after = values(shop, "--param", "least=500")
    assert 0 < sum(n < 500 for n in before) < 12
    assert all(new == old if old >= 500 else new > 1000 for old, new in zip(before, after))


def test_a_locked_value_that_the_test_cannot_read_is_replaced(shop):
    write(shop, {"find": "${random(9)}"})
    shop.run("lock", "deck.yaml")
    write(shop, {"find": "${{5}}", "until": "${n[1] == 5}"})
    assert values(shop) == [[5]] * 8


@pytest.mark.parametrize(
    "draw, message",
    [
        (
            {"until": "${n > 1 and n * 2 >= 13}"},
            "found 0 of 8 values, and then none in 200 tries; the closest failed 'n * 2 >= 13' with n * 2 at 12",
        ),
        ({"until": "${0 > n}"}, "the closest failed '0 > n' with n at 1"),
        ({"until": "${n > 1 and contains({'a and b'}, n)}"}, "the closest passed all before 'contains("),
        ({"unique": True}, "found 6 of 8 values, and then none in 200 tries; 200 gave what another card has"),
        ({"until": "$n > 3"}, "'until' must be true or false"),
        ({"until": "${m > 3}"}, "unknown name 'm'"),
        ({"until": "${(function() while true do end end)()}"}, "over the limit of 30,000,000 steps"),
        ({"tries": 0}, "'tries' must be"),
    ],
)
def test_a_failure_says_how_close_it_came_on_any_number_of_cores(shop, draw, message):
    write(shop, {"find": "${random(6)}", "tries": 200, **draw})
    one, many = (shop.run("cards", "deck.yaml", status=1, env={"DECKLE_THREADS": n}).stderr for n in "13")
    assert message in one and one == many
