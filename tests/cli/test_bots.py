"""The smart bot, strategies, and a row for each game."""

import csv
import json
from functools import cache

import pytest

import small_games

# Take 1 to 3; whoever takes the last wins. Perfect play leaves a multiple of 4.
NIM = """
  local pile, seat = 8 + game.roll(12), 1
  while true do
    local function perfect(take) return (pile - take) % 4 == 0 and 1 or 0 end
    game.see(seat, {pile = pile})
    pile = pile - game.choose(seat, table.move({1, 2, 3}, 1, math.min(3, pile), 1, {}), game.strategy(seat) and perfect)
    if pile == 0 then return {seat} end
    seat = 3 - seat
  end
"""
# Add dice to pass a mark that is only partly known, without passing 21.
PUSH = """
  local shown, total = game.roll(6), game.roll(10)
  while total <= 21 do
    game.see(1, {total = total, shown = shown})
    if game.choose(1, {"more", "stop"}) == "stop" then return total >= shown + 7 + game.roll(10) and {1} or {} end
    total = total + game.roll(10)
  end
  return {}
"""


def write(shop, body, settings="players: 1"):
    shop.write("game.lua", f"function play(game)\n{body}\nend")
    deck = f"playtest: {{script: game.lua, strategies: [perfect], {settings}}}\ntables: {{doors: [{{n: 1}}, {{n: 2}}]}}"
    shop.write("deck.yaml", deck + "\ngroups: {card: {each: {rank: 1..2}}}")


def simulate(shop, bot, *flags):
    return shop.json("simulate", "deck.yaml", "--bot", bot, "--no-worth", *flags)


def test_smart_comes_near_the_best_chance_of_a_dice_game_with_no_rate(shop):
    @cache
    def best(total, shown):
        if total > 21:
            return 0
        return max(min(10, total - shown - 7), sum(best(total + die, shown) for die in range(1, 11))) / 10

    perfect = sum(best(total, shown) for total in range(1, 11) for shown in range(1, 7)) / 60
    write(shop, PUSH)
    assert 1 - simulate(shop, "smart", "--games", 40000)["draw_rate"] == pytest.approx(perfect, abs=0.015)
    assert 1 - simulate(shop, "greedy")["draw_rate"] < perfect - 0.3


def test_smart_holds_its_own_against_perfect_nim_on_any_number_of_threads(shop):
    write(shop, NIM, "players: 2")
    flags = ["simulate", "deck.yaml", "--bot", "smart,perfect"]
    (output,) = {shop.run(*flags, "--json", env={"DECKLE_THREADS": threads}).stdout for threads in "13"}
    assert json.loads(output)["wins_by_bot"] == pytest.approx({"smart": 0.5, "perfect": 0.5}, abs=0.02)
    assert simulate(shop, "greedy,perfect")["wins_by_bot"]["perfect"] > 0.9


def test_smart_unlearns_a_rate_that_misleads(shop):
    small_games.write(shop, "bought", [3, 0, 0, 0, -4])
    cards = simulate(shop, "smart")["cards"]
    assert cards["base/card/A-1"]["played_rate"] > 0.98 and cards["base/card/E-1"]["played_rate"] < 0.01


@pytest.mark.parametrize(
    "option, bot, wins",
    [
        ("card", "smart", 1),
        ("doors[card.rank]", "smart", 1),
        ("{rank = card.rank}", "smart", 1),
        ("{card = card}", "smart", 0.5),
        ("game.hidden(card)", "smart", 0.5),
        ("game.hidden(card)", "greedy", 0.5),
        ("card", "greedy", 1),
    ],
)
def test_a_bot_sees_only_an_options_own_plain_fields(shop, option, bot, wins):
    rate = "function(seen) return seen.rank end" if bot == "greedy" else "nil"
    body = f"""
      local cards, options = game.shuffled(game.cards), {{}}
      for place, card in ipairs(cards) do options[place] = {option} end
      game.see(2, {{first = cards[1].rank}})
      local _, place = game.choose(1, options, {rate})
      return {{cards[place].rank == 2 and 1 or 2}}
    """
    write(shop, body, "players: 2")
    assert simulate(shop, bot)["wins_by_seat"][0] == pytest.approx(wins, abs=0.02)


def test_choose_gives_back_what_was_hidden_and_nothing_seen_outlasts_its_game(shop):
    body = """
      assert(game.choose(1, {game.hidden(false)}) == false and game.choose(1, {game.hidden(game)}) == game)
      local prize = game.roll(2)
      local choice = game.choose(1, {1, 2})
      game.see(1, {prize = prize})
      return choice == prize and {1} or {}
    """
    write(shop, body)
    assert simulate(shop, "smart")["draw_rate"] == pytest.approx(0.5, abs=0.02)


def test_a_strategy_is_greedy_and_knows_its_name(shop):
    body = """
      for seat = 1, 3 do
        local function rate(option) return option == (game.strategy(seat) or "none") and 1 or 0 end
        if game.choose(seat, {"rush", "build", "none"}, rate) == "build" then return {seat} end
      end
    """
    write(shop, body, "players: 3")
    shop.edit("deck.yaml", "[perfect]", "[rush, build]")
    assert simulate(shop, "build,greedy,rush")["wins_by_bot"] == {"greedy": 0, "rush": 0, "build": 1}
    assert "did you mean 'build'" in shop.fails("simulate", "deck.yaml", "--bot", "biuld", status=2)
    assert "must be random or greedy" in shop.fails("simulate", "pyrrameds", "--bot", "smart", status=2)


@pytest.mark.parametrize(
    "names, message", [("[smart]", "already"), ("[a, a]", "already"), ("['a,b']", "small letters"), ("[Rush]", "small")]
)
def test_a_strategy_needs_a_name_of_its_own(shop, names, message):
    write(shop, "return {}")
    shop.edit("deck.yaml", "[perfect]", names)
    error = shop.fails("cards", "deck.yaml")
    assert error.startswith("deck.yaml:1:") and message in error


@pytest.mark.parametrize(
    "body, message",
    [
        ("game.see(2, {})", "see() needs a seat from 1 to 1"),
        ("game.see(1, 7)", "see() needs a table"),
        ("game.see(1, {hand = {}})", "see() shows only numbers"),
        ("game.strategy()", "strategy() needs a seat"),
        ("game.choose(1, {1, 2}, tostring)", "must give a number, not text"),
    ],
)
def test_a_slip_is_reported_at_its_line_while_smart_learns(shop, body, message):
    write(shop, body)
    error = shop.fails("simulate", "deck.yaml", "--bot", "smart")
    assert error.startswith("game.lua:2:") and "while the smart bot was learning" in error and message in error


def test_csv_has_a_row_for_each_game_that_agrees_with_the_figures(shop):
    body = """
      local roll = game.roll(4)
      game.record("=roll, less 2", roll - 2)
      if roll == 4 then game.record("rare", true) end
      return ({{}, {1}, {2}, {1, 2}})[roll]
    """
    write(shop, body, "players: 2, games: 700")
    sim = simulate(shop, "greedy,perfect", "--csv", "games.csv")
    with open(shop / "games.csv", encoding="utf-8", newline="") as file:
        headings, *rows = csv.reader(file)
    assert headings[:3] + headings[4:] == "game winners bots rare draw_rate wins_by_seat_1 wins_by_seat_2".split()
    assert headings[3] == "'=roll, less 2"
    assert [row[0] for row in rows] == [str(number) for number in range(1, 701)]
    assert [row[2] for row in rows[:2]] == ["greedy perfect", "perfect greedy"]
    assert {(row[1], *row[3:]) for row in rows} == {
        ("", "-1", "", "1", "", ""),
        ("1", "0", "", "0", "1", "0"),
        ("2", "1", "", "0", "0", "1"),
        ("1 2", "2", "1", "0", "0.5", "0.5"),
    }
    assert sum(int(row[3]) for row in rows) / 700 == pytest.approx(sim["=roll, less 2"])
    shop.run("simulate", "pyrrameds", "--games", 9, "--csv", "games.csv")
    assert len({line.count(",") for line in (shop / "games.csv").read_text().splitlines()}) == 1


def test_csv_replaces_nothing_but_earlier_games(shop):
    write(shop, "return {}")
    shop.write("cards.csv", "name\nOwl\n")
    assert "something other than games" in shop.fails("simulate", "deck.yaml", "--csv", "cards.csv", status=2)
    assert "a .csv file" in shop.fails("simulate", "deck.yaml", "--csv", "deck.yaml", status=2)
    assert "limit" in shop.fails("simulate", "deck.yaml", "--csv", "games.csv", "--games", 2_000_000, status=2)
    assert (shop / "cards.csv").read_text() == "name\nOwl\n"
