"""`simulate` with the Meadowmight deck. The rules themselves are tested in tests/playtest/."""

import pytest


def figures(shop, *flags):
    return shop.json("simulate", "meadowmight", "--games", 100, *flags)


def test_the_greedy_player_is_the_default_and_encloses_its_meadows(shop):
    greedy, random = figures(shop), figures(shop, "--bot", "random")
    assert greedy["bot"] == "greedy"
    assert greedy["enclosed_rate"] > 0.7 and random["enclosed_rate"] < 0.4
    assert len(greedy["wins_by_seat"]) == 4 and sum(greedy["wins_by_seat"]) == pytest.approx(1, abs=0.001)


def test_the_earlier_scoring_rule_gives_more_points_for_the_same_games(shop):
    once, each = (figures(shop, "--bot", "random", "--rule", f"scoring={rule}") for rule in ("once", "per_sheeple"))
    assert each["turns"] == once["turns"] and each["score"] > once["score"]


def test_a_deck_for_fewer_players_is_simulated_with_them(shop):
    assert figures(shop, "--param", "players=2")["players"] == 2


@pytest.mark.parametrize(
    "flags, message",
    [
        (["--sets", "all"], "the set 'wool-wolves' cannot be simulated"),
        (["--players", "6"], "player 6 of 6 has no Sheeple"),
        (["--param", "empty_tiles=0", "--param", "sheep_tiles=0"], "4 players need 13 tiles besides their Sheeple"),
        (["--param", "closed_tiles=1000"], "over the limit of 1,000"),
        (["--param", "sheeple_shapes=[round]"], "there is no fence shape 'round'"),
    ],
)
def test_cards_that_make_no_game_are_refused(shop, flags, message):
    assert message in shop.fails("simulate", "meadowmight", *flags)
