"""`deckle simulate`, and the deck's `playtest:`."""

import pytest

from harness import near, pixels

NUMBERS = ["moves_per_turn", "no_move_rate", "turns", "stuck_rate", "medicine_hand_advantage"]
FEW = ["--games", 300]


def write_deck(shop, playtest="{game: pyrrameds}", medicine="{num: {deal: 1..10}}"):
    """Its `playtest:` is on line 3."""
    shop.deck(
        "- {rect: card, fill: '#ff0000'}",
        f"""{{medicine: {{each: {{kind: [a, b]}}, copies: $copies,
        fields: {medicine}}}, patient: {{count: 10, fields: {{needs: [a, b], num: {{deal: 1..10}}}}}}}}""".replace(
            "\n", ""
        ),
        f"playtest: {playtest}\nparams: {{copies: 10, seats: 3}}\n",
    )


def test_json_has_each_figure_inside_its_interval(shop):
    sim = shop.json("simulate", "pyrrameds")
    assert (sim["game"], sim["games"], sim["players"], sim["bot"]) == ("pyrrameds", 10000, 4, "random")
    assert sim["rules"] == {"lone_support": "either", "patient_numbers": True, "fair_deal": True, "swap": "reveal"}
    for name in NUMBERS:
        low, high = sim["intervals"][name]
        assert low < sim[name] < high
    assert sum(sim["wins_by_seat"]) == pytest.approx(1) and len(sim["intervals"]["wins_by_seat"]) == 4
    sizes = sim["placed_by_size"]
    assert list(sizes) == list(sim["intervals"]["placed_by_size"]) == ["2", "3", "4", "5"]
    assert 1 > sizes["2"] > sizes["5"] > 0


def test_the_terminal_shows_the_same_figures(shop):
    text, sim = shop.run("simulate", "pyrrameds", *FEW).stdout, shop.json("simulate", "pyrrameds", *FEW)
    assert text.startswith("Pyrrameds: 300 games between 4 random players, with 38 cards (base; seed 1)\n")
    low, high = sim["intervals"]["turns"]
    assert f"turns {sim['turns']:.1f} {low:.1f} to {high:.1f}" in " ".join(text.split())
    assert "none" in shop.run("simulate", "pyrrameds", "--games", 1, "--param", "need_counts={9: 1}").stdout


def test_the_result_depends_on_the_seed_and_not_on_the_threads(shop):
    def run(threads, *more):
        return shop.run(
            "simulate", "pyrrameds", "--games", 1777, "--json", *more, env={"DECKLE_THREADS": threads}
        ).stdout

    assert run("1") == run("2") == run("7") != run("2", "--seed", 2)


def test_a_greedy_player_beats_a_random_one_and_gets_stuck_less(shop):
    mixed = shop.json("simulate", "pyrrameds", "--games", 1000, "--bot", "greedy,random")
    assert mixed["intervals"]["wins_by_bot"]["greedy"][0] > 0.6 and sum(mixed["wins_by_bot"].values()) == pytest.approx(
        1
    )
    greedy, random = (shop.json("simulate", "pyrrameds", "--games", 1000, "--bot", bot) for bot in ("greedy", "random"))
    assert greedy["intervals"]["stuck_rate"][1] < random["intervals"]["stuck_rate"][0]


@pytest.mark.parametrize("rule", ["lone_support=higher", "patient_numbers=false", "fair_deal=false", "swap=free"])
def test_each_switch_changes_the_game(shop, rule):
    changed = shop.json("simulate", "pyrrameds", *FEW, "--rule", rule)
    assert changed["turns"] != shop.json("simulate", "pyrrameds", *FEW)["turns"]


def test_intensive_care_and_other_kinds_are_played(shop):
    care = shop.json("simulate", "pyrrameds", *FEW, "--sets", "base,intensive-care", "--players", 6)
    assert list(care["placed_by_kind"]) == ["red", "blue", "green", "orange", "purple", "turquoise", "wildcard"]
    assert min(care["placed_by_kind"].values()) > 0.5 and len(care["wins_by_seat"]) == 6
    three = shop.json("simulate", "pyrrameds", *FEW, "--param", "kinds=[red, blue, green]")
    assert len(three["placed_by_kind"]) == 3


def test_flags_replace_the_settings_of_the_deck(shop):
    write_deck(shop, "{game: pyrrameds, players: $seats, games: 20, rules: {swap: free, fair_deal: false}}")
    sim = shop.json("simulate", "deck.yaml")
    assert (sim["players"], sim["games"], sim["rules"]["swap"], sim["rules"]["fair_deal"]) == (3, 20, "free", False)
    sim = shop.json("simulate", "deck.yaml", "--players", 2, "--games", 5, "--rule", "swap=reveal")
    assert (sim["players"], sim["games"], sim["rules"]["swap"], sim["rules"]["fair_deal"]) == (2, 5, "reveal", False)


def test_a_set_that_cannot_be_played_is_refused_by_name(shop):
    message = shop.fails("simulate", "pyrrameds", "--sets", "all")
    assert "the set 'operations' cannot be simulated" in message and "--sets base,intensive-care" in message


@pytest.mark.parametrize(
    "flags, message",
    [
        (["--rule", "swop=free"], "did you mean 'swap'"),
        (["--rule", "swap=maybe"], "must be reveal or free"),
        (["--rule", "swap"], "name=value"),
        (["--players", 7], "'--players' must be"),
        (["--games", 0], "1 or more"),
        (["--bot", "greedy,clever"], "must be random or greedy"),
        (["--show", "deck.yaml"], "a .png file"),
    ],
)
def test_a_bad_flag_is_a_usage_error(shop, flags, message):
    assert message in shop.fails("simulate", "pyrrameds", *flags, status=2)


@pytest.mark.parametrize(
    "playtest, message",
    [
        ("{game: pyrameds}", "did you mean 'pyrrameds'"),
        ("{players: 4}", "does not name its game"),
        ("{game: pyrrameds, player: 4}", "did you mean 'players'"),
        ("{game: pyrrameds, players: 1}", "2 or more"),
        ("{game: pyrrameds, rules: {fair_deal: 2}}", "true or false"),
        ("[pyrrameds]", "map"),
    ],
)
@pytest.mark.parametrize("command", ["simulate", "check", "build"])
def test_a_slip_in_playtest_is_found_without_playing(shop, command, playtest, message):
    write_deck(shop, playtest)
    error = shop.fails(command, "deck.yaml")
    assert error.startswith("deck.yaml:3:") and message in error


def test_cards_that_make_no_game_are_explained(shop):
    write_deck(shop)
    assert "at least 8 medicine cards, and there are 6" in shop.fails("simulate", "deck.yaml", "--param", "copies=3")
    assert "nobody can win" in shop.fails("simulate", "deck.yaml", "--param", "copies=500")
    write_deck(shop, medicine="{num: high}")
    assert "base/medicine/a-1: it has no number under 'num'" in shop.fails("simulate", "deck.yaml")
    shop.deck("[]")
    assert "names no game" in shop.fails("simulate", "deck.yaml")


def test_show_draws_the_table_with_the_cards_of_the_deck(shop):
    write_deck(shop)
    assert shop.json("simulate", "deck.yaml", *FEW, "--show", "table.png") == shop.json("simulate", "deck.yaml", *FEW)
    red = near(pixels(shop / "table.png"), (255, 0, 0))
    cards_across = (red[:, 1:] & ~red[:, :-1]).sum(axis=1)
    assert cards_across.max() == 6 and 0.2 < red.mean() < 0.8
