"""Games whose rules are a Lua script."""

import re
from fractions import Fraction

import pytest

from harness import ROOT, near, pixels

RANKS = "{card: {each: {rank: 1..10}}}"
HIGH_CARD = """
local pile = game.shuffled(game.cards)
for seat = 1, 2 do game.played(seat, pile[seat]) end
if pile[1].rank == pile[2].rank then return {} end
return {pile[1].rank > pile[2].rank and 1 or 2}
"""
BEST_OF_TWO = """
local pile, best = game.shuffled(game.cards), {}
for seat = 1, 2 do
  best[seat] = game.choose(seat, {pile[2 * seat], pile[2 * seat - 1]}, function(card) return card.rank end).rank
end
return best[1] > best[2] and 1 or 2
"""


def write(shop, body, settings="", groups=RANKS, more="", above=""):
    """The body starts on line 2 of game.lua."""
    shop.write("game.lua", f"{above}function play(game)\n{body.strip()}\nend\n")
    shop.deck("- {rect: card, fill: red}", groups, f"playtest: {{script: game.lua, {settings}}}\n{more}")


def simulate(shop, *flags):
    return shop.json("simulate", "deck.yaml", *flags)


def holds(interval, truth):
    return interval[0] <= truth <= interval[1]


def test_dice_give_their_known_figures_within_the_intervals(shop):
    write(
        shop,
        """
        local a, b = game.roll(6), game.roll(6)
        game.record("sum", a + b)
        game.record("double", a == b)
        for _ = 1, a do game.record("each", b) end
        return a == b and {} or {a >= b - 1 and 1 or 2}
        """,
    )
    truth = {"sum": 7, "double": 1 / 6, "each": 3.5, "draw_rate": 1 / 6}
    runs = [simulate(shop, "--seed", seed, "--games", 2000)["intervals"] for seed in range(40)]
    for name, value in truth.items():
        assert sum(holds(run[name], value) for run in runs) >= 35, name
    assert sum(holds(run["wins_by_seat"][0], 20 / 30) for run in runs) >= 35
    assert all(run["sum"][1] - run["sum"][0] < 0.25 for run in runs)


def test_high_card_gives_each_card_its_known_rates(shop):
    write(shop, HIGH_CARD)
    hits = 0
    for seed in range(5):
        sim = simulate(shop, "--seed", seed)
        assert (sim["game"], sim["games"], sim["players"], sim["draw_rate"]) == ("game.lua", 10000, 2, 0)
        assert list(sim["cards"]) == [f"base/card/{rank}-1" for rank in range(1, 11)]
        for beaten, intervals in enumerate(sim["intervals"]["cards"].values()):
            hits += holds(intervals["played_rate"], 0.2) + holds(intervals["win_rate"], beaten / 9)
        assert sim["cards"]["base/card/10-1"]["win_rate"] == 1
    assert hits >= 90


def test_the_cards_that_stand_out_are_named_last_with_their_copies(shop):
    write(
        shop, HIGH_CARD, groups="{card: {cards: [{name: Ace, rank: 9, n: 2}, {name: Pip, rank: 1, n: 6}], copies: $n}}"
    )
    standouts = simulate(shop)["standouts"]
    assert [card["cards"] for card in standouts["strong"]] == [["base/card/Ace-1", "base/card/Ace-2"]]
    assert [len(card["cards"]) for card in standouts["weak"]] == [6]
    assert holds(standouts["strong"][0]["interval"], 6 / 7)
    lines = shop.run("simulate", "deck.yaml").stdout.splitlines()
    assert re.match(r"too strong +base/card/Ace-1 ×2", lines[-2]) and re.match(
        r"too weak +base/card/Pip-1 ×6", lines[-1]
    )


def test_among_many_cards_luck_and_a_good_seat_make_none_stand_out(shop):
    body = """
        for seat = 1, 2 do game.played(seat, game.cards[(seat - 1) * 50 + game.roll(50)]) end
        return {game.roll(3) == 1 and 1 or 2}
    """
    write(shop, body, groups="{card: {each: {rank: 1..100}}}")
    alarms = [any(simulate(shop, "--seed", seed, "--games", 3000)["standouts"].values()) for seed in range(40)]
    assert sum(alarms) <= 5
    assert (
        "No card stands out, of 100 different cards"
        in shop.run("simulate", "deck.yaml", "--seed", alarms.index(0), "--games", 3000).stdout
    )


def test_a_shared_win_is_split_and_a_card_that_nobody_plays_has_no_win_rate(shop):
    write(shop, "game.played(1, game.cards[1]) game.played(1, game.cards[1]) return {1, 3, 3}", "players: 3")
    sim = simulate(shop, "--games", 10)
    assert sim["wins_by_seat"] == [0.5, 0, 0.5]
    assert sim["cards"]["base/card/1-1"] == {"played_rate": 1, "win_rate": 0.5, "worth": None}
    assert sim["cards"]["base/card/2-1"] == {"played_rate": 0, "win_rate": None, "worth": None}


def test_mixed_bots_change_seats_and_show_what_skill_is_worth(shop):
    write(shop, BEST_OF_TWO)
    sim = simulate(shop, "--bot", "greedy,random", "--games", 40000)
    assert sim["bot"] == "greedy,random" and sim["wins_by_bot"]["greedy"] == pytest.approx(Fraction(2, 3), abs=0.01)
    assert sim["wins_by_seat"][0] == pytest.approx(0.5, abs=0.01) and len(sim["intervals"]["wins_by_bot"]) == 2
    assert "wins_by_bot" not in simulate(shop, "--games", 5)


@pytest.mark.parametrize(
    "bot, rate, shares",
    [("greedy", "odd", [0.5, 0, 0.5]), ("greedy", "nil", [1 / 3] * 3), ("random", "odd", [1 / 3] * 3)],
)
def test_choose_takes_the_best_and_settles_ties_evenly(shop, bot, rate, shares):
    write(shop, f"local function odd(n) return n % 2 end\nreturn (game.choose(1, {{1, 2, 3}}, {rate}))", "players: 3")
    assert simulate(shop, "--bot", bot)["wins_by_seat"] == pytest.approx(shares, abs=0.02)


def test_every_order_of_a_shuffle_is_as_likely(shop):
    write(
        shop,
        "local s = game.shuffled({1, 2, 3})\nreturn 2 * s[1] - (s[2] < s[3] and 1 or 0)",
        "players: 6",
    )
    sim = simulate(shop, "--games", 30000)
    assert sim["wins_by_seat"] == pytest.approx([1 / 6] * 6, abs=0.01)


def test_nothing_is_carried_from_game_to_game(shop):
    shop.write("helpers.lua", "local calls = 0\nfunction call() calls = calls + 1 return calls end\nluck = random()")
    body = """
        seen, games = (seen or 0) + 1, games + 1
        local card = table.remove(game.cards)
        table.insert(card.tags, "x")
        card.rank, game.rules.list[1] = card.rank + 1, game.rules.list[1] + 1
        game.record("all", seen + games + call() + #game.cards + #card.tags + card.rank + game.rules.list[1] + bonus)
        game.record("luck", luck + random())
        count, card.tags = 5, nil
        return {}
    """
    groups = "{card: {each: {rank: 1..10}, fields: {tags: [a]}}}"
    more = "script: helpers.lua\nparams: {bonus: 100}"
    write(shop, "assert(count({1}) == 1)" + body, "rules: {list: [1]}", groups, more, "local games = 0 seen = nil ")
    runs = {shop.run("simulate", "deck.yaml", "--json", env={"DECKLE_THREADS": n}).stdout for n in "127"}
    assert len(runs) == 1
    assert simulate(shop)["intervals"]["all"] == [127, 127]


def test_the_seed_changes_the_games(shop):
    write(shop, HIGH_CARD)
    assert simulate(shop, "--games", 99)["cards"] != simulate(shop, "--games", 99, "--seed", 2)["cards"]


def test_rules_keep_their_types_and_flags_replace_them(shop):
    body = "game.record('hand', game.rules.hand + #game.rules.suits) game.record('open', game.rules.open) return {}"
    write(shop, body, "games: 3, rules: {hand: $n, open: true, suits: [a], mode: fast}", more="params: {n: 3}")
    assert simulate(shop)["rules"] == {"hand": 3, "open": True, "suits": ["a"], "mode": "fast"}
    sim = simulate(shop, "--rule", "hand=5", "--rule", "open=false", "--rule", "suits=[a, b]")
    assert (sim["hand"], sim["open"]) == (7, 0)
    for rule, words in [("hnad=1", "did you mean 'hand'"), ("hand=many", "number"), ("open=nope", "true or false")]:
        assert words in shop.fails("simulate", "deck.yaml", "--rule", rule, status=2)


def test_files_share_their_globals_and_a_heading_has_its_lower_case_name(shop):
    shop.write("cards.csv", "Name,Ștampilă\nOwl,4\n")
    write(shop, "game.record('n', twice(game.cards[1]['ștampilă'])) return {}", groups="{a: {from: cards.csv}}")
    shop.write("more.lua", "function twice(n)\n  return 2 * n\nend")
    shop.edit("deck.yaml", "game.lua", "[more.lua, game.lua]")
    assert simulate(shop, "--games", 2)["n"] == 8
    shop.edit("more.lua", "2 * n", "2 * m")
    assert shop.fails("simulate", "deck.yaml").startswith("more.lua:2:1: error: in game 1: unknown name 'm'")


def test_an_error_has_its_line_its_calls_and_a_way_to_replay_the_game(shop):
    above = "local function score(card)\n  return card.rank + card.bonus\nend\n"
    body = "local roll = game.roll(500)\ngame.log('rolled', roll, true)\n"
    body += "if roll == 1 then score(game.cards[1]) end return {}"
    write(shop, body, "rules: {hand: 1}", above=above)
    changes = ["--players", "3", "--bot", "greedy,random", "--rule", "hand=2"]
    errors = {shop.run("simulate", "deck.yaml", *changes, status=1, env={"DECKLE_THREADS": n}).stderr for n in "15"}
    (error,) = errors
    assert re.match(r"game.lua:2:1: error: in game [\d,]+: Lua: attempt to perform arithmetic on a nil value", error)
    assert "  at game.lua:2 in 'score'\n  at game.lua:7 in 'play'\n" in error
    flags = [flag.strip("'") for flag in error.split("the same cards with ")[1].split()]
    assert flags[0] == "--replay" and flags[2:] == ["--log", *changes]
    replay = shop.run("simulate", "deck.yaml", *flags, status=1)
    assert (replay.stdout, replay.stderr) == ("rolled 1 true\n", error)


@pytest.mark.parametrize(
    "body, message",
    [
        ("while true do pcall(function() while true do end end) end", "the game is over the limit of 5 seconds"),
        ("local all = {} while true do all[#all + 1] = {} end", "the game is over the limit of 64 MB of memory"),
        ("local function f() f() end f()", "the game is over the limit of 64 MB of memory"),
        ("string.rep('a', 40):find(string.rep('a*', 40) .. 'b')", "the game is over the limit of 300,000,000 steps"),
    ],
    ids=["time", "memory", "recursion", "steps"],
)
def test_a_game_that_never_ends_is_stopped(shop, body, message):
    write(shop, body)
    error = shop.fails("simulate", "deck.yaml")
    assert f"error: in game 1: {message}" in error and "--replay 1 --log" in error
    assert error.startswith("game.lua:2:") or "memory" in message


@pytest.mark.parametrize(
    "body, message",
    [
        ("io.open('x')", "unknown name 'io'"),
        ("os.exit()", "unknown name 'os'"),
        ("math.floor = nil", "cannot set 'floor'"),
        ("game.cards[1].deckle.id = 1", "cannot be changed"),
        ("game.roll(0)", "roll() needs a whole number of sides"),
        ("game:roll(6)", "roll() needs a whole number of sides"),
        ("game.shuffled(3)", "shuffled() needs a list"),
        ("game.choose(3, {1})", "choose() needs a seat from 1 to 2, not 3"),
        ("game.choose(1, {})", "choose() has no options"),
        ("game.choose(1, {1, 2}, function() end)", "must give a number, not nil"),
        ("game.record('x', 0 / 0)", "record() needs a name, and then a number"),
        ("game.record('\\255', 1)", "record() needs a name, and then a number"),
        ("game.record('cards', 1)", "a figure cannot be called 'cards'"),
        ("game.played(0, game.cards[1])", "played() needs a seat from 1 to 2"),
        ("game.played(1, {rank = 1})", "played() needs one of game.cards"),
        ("game.place(game.cards[1], 1)", "place() needs a card, then x and y"),
    ],
)
def test_a_slip_in_a_script_is_reported_at_its_line(shop, body, message):
    write(shop, body)
    error = shop.fails("simulate", "deck.yaml")
    assert error.startswith("game.lua:2:") and message in error


@pytest.mark.parametrize(
    "script, message",
    [
        ("function play() end", "play() must return the winning seats"),
        ("function play() return {3} end", "needs a seat from 1 to 2, not 3"),
        ("function play() return {[2] = true} end", "needs a seat from 1 to 2, not true"),
        ("local function play() end", "must define 'function play(game)'"),
        ("function play()\n  if then\nend", "game.lua:2:"),
        ("function play(game) game.record(tostring(game.roll(1e9)), 1) return {} end", "limit of 1,000 figures"),
    ],
)
def test_a_script_that_makes_no_game_is_explained(shop, script, message):
    write(shop, "")
    shop.write("game.lua", script)
    assert message in shop.fails("simulate", "deck.yaml")


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("game.lua", "gone.lua", "gone.lua"),
        ("game.lua", "game.lua, game: pyrrameds", "both a game and a script"),
        ("game.lua", "game.lua, bot: 'greedy,clever'", "must be random, greedy or smart"),
        ("playtest:", "checks: [{expect: true, playtest: {players: 3}}]\nplaytest:", "only a starred check plays"),
        ("playtest:", "checks: [{expect: true, star: 1, playtest: {rules: {a: 1}}}]\nplaytest:", "no rule switch 'a'"),
    ],
)
def test_a_slip_in_the_settings_is_found_without_playing(shop, old, new, message):
    write(shop, "return {}")
    shop.edit("deck.yaml", old, new)
    error = shop.fails("build", "deck.yaml")
    assert error.startswith("deck.yaml:3:") and message in error


def test_log_and_show_tell_of_the_first_game_and_change_no_figure(shop):
    body = """
        local roll = game.roll(1000)
        game.record("roll", roll)
        game.log("rolled\\27[2J", roll)
        for place = 1, 3 do game.place(game.cards[place], 2 * place, 0, place == 3 and 1 or 0) end
        game.place(game.cards[1], 0, 0)
        return {}
    """
    write(shop, body)
    first = simulate(shop, "--games", 1)["roll"]
    told = shop.run("simulate", "deck.yaml", "--games", 20, "--log", "--show", "table.png", "--json")
    assert told.stdout == shop.run("simulate", "deck.yaml", "--games", 20, "--json").stdout
    assert told.stderr.splitlines()[0].split()[-1] == str(first) and "\x1b" not in told.stderr
    assert simulate(shop, "--replay", 2)["roll"] == 2 * simulate(shop, "--games", 2)["roll"] - first
    red = near(pixels(shop / "table.png"), (255, 0, 0))
    assert (red[:, 1:] & ~red[:, :-1]).sum(axis=1).max() == 3
    write(shop, "return {}")
    assert "placed no card" in shop.fails("simulate", "deck.yaml", "--show", "table.png")
    assert "keeps no log" in shop.fails("simulate", "pyrrameds", "--log", status=2)


def test_checks_and_search_play_the_script_each_with_its_own_settings(shop):
    checks = """
params: {edge: 0}
checks:
  - {star: 1, name: two, expect: '${sim.players == 2 and sim.total == 1 + edge}'}
  - {star: 2, name: five, playtest: {players: 5, rules: {base: 10}}, expect: '${#sim.wins_by_seat + sim.total == 17}'}
"""
    write(shop, "game.record('total', game.rules.base + edge) return {1}", "games: 5, rules: {base: 1}", more=checks)
    assert "1 of 2 stars" in shop.run("check", "deck.yaml").stdout
    assert shop.run("search", "deck.yaml", "--vary", "edge=0..3", "--top", 1).stdout.splitlines()[2].split()[1:3] == [
        "2",
        "★★",
    ]
    shop.edit("game.lua", "return {1}", "\nassert(game.players < 5) return {1}")
    output = shop.run("check", "deck.yaml").stdout
    assert "at game.lua:3" in output and "--replay 1 --log --players 5 --rule" in output


@pytest.mark.parametrize("data", [None, "Title,Text\nOwl,Hoot\n", 'Name,"Hit ""points""",end\nOwl,3,\nElk,,2\n'])
def test_a_new_deck_can_have_a_game_that_plays_at_once(shop, data):
    shop.write("cards.csv", data or "")
    shop.run("new", "g", "--playtest", *(["--from", "cards.csv"] if data else []))
    output = shop.run("simulate", "g", "--games", 500, "--log", "--show", "table.png").stdout
    assert "Seat 1 plays base/card/" in output and "tied_tricks" in output
    shop.run("build", "g", "--strict")
    if not data:
        assert shop.json("simulate", "g")["standouts"]["strong"][0]["cards"] == ["base/card/Old-Oak-1"]


FIRST_RULES = ["lone_support=higher", "patient_numbers=false", "fair_deal=false", "swap=free"]


@pytest.mark.parametrize("rules", [[], ["swap=free"], FIRST_RULES], ids=["printed", "free swaps", "first"])
def test_pyrrameds_as_a_script_agrees_with_the_built_in_game(shop, rules):
    shop.copy_games()
    shop.edit("decks/pyrrameds.yaml", "game: pyrrameds", "script: pyrrameds/game.lua")
    flags = ["--no-worth", "--bot", "random", *(f"--rule={rule}" for rule in rules)]
    script = shop.json("simulate", "decks/pyrrameds.yaml", "--games", 1000, *flags)["intervals"]
    built_in = shop.json("simulate", ROOT / "decks/pyrrameds.yaml", *flags)["intervals"]
    pairs = [(script[name], built_in[name]) for name in ("moves_per_turn", "no_move_rate", "turns", "stuck_rate")]
    for ours, theirs in pairs + list(zip(script["wins_by_seat"], built_in["wins_by_seat"])):
        assert ours[0] <= theirs[1] and theirs[0] <= ours[1]
