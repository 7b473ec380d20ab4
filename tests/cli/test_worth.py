"""What a card is worth, by experiment."""

import re

import numpy as np
import pytest

import small_games
from small_games import GAMES, true_worths

NETS = [3, 0, 1, 0, -4]
RANKS = "{card: {each: {rank: 1..6}}}"
BURN = "for _ = 1, card.cost do game.roll(6) end"
HIGHER_WINS = """
  for seat = 1, 2 do score[seat] = score[seat] + game.roll(6) end
  return score[1] == score[2] and {} or {score[1] > score[2] and 1 or 2}
"""


def write(shop, body, groups=RANKS, more=""):
    shop.write("game.lua", f"function play(game)\n  local score = {{0, 0}}\n{body}{HIGHER_WINS}end")
    shop.write("front.yaml", "layers: []")
    shop.write("deck.yaml", f"front: front.yaml\ngroups: {groups}\nplaytest: {{script: game.lua, games: 2000}}\n{more}")


def simulate(shop, *flags):
    return shop.json("simulate", "deck.yaml", *flags)


def worths(sim):
    return [card["worth"] for card in sim["cards"].values()]


def named(sim):
    return {side: [entry["cards"][0].split("/")[2] for entry in cards] for side, cards in sim["standouts"].items()}


@pytest.mark.parametrize("kind", GAMES)
def test_intervals_hold_the_true_worth_about_95_times_in_100(shop, kind):
    small_games.write(shop, kind, NETS)
    truth = true_worths(kind, NETS)
    runs = [simulate(shop, "--seed", seed, "--games", 2000)["intervals"]["cards"] for seed in range(40)]
    low, high = np.array([[card["worth"] for card in run.values()] for run in runs]).transpose(2, 0, 1)
    assert 0.9 <= ((low <= truth) & (truth <= high)).mean() <= 0.99
    assert (high - low).max() < 0.25


@pytest.mark.parametrize("bot", ["greedy", "random"])
@pytest.mark.parametrize("kind", GAMES)
def test_only_the_mispriced_cards_are_named(shop, kind, bot):
    small_games.write(shop, kind, [3, 0, 0, 0, -4])
    sim = simulate(shop, "--bot", bot)
    assert named(sim) == {"strong": ["A-1"], "weak": ["E-1"]}
    strong = sim["standouts"]["strong"][0]
    assert strong["worth"] == max(worths(sim)) and strong["worth_interval"][0] > 0


@pytest.mark.parametrize("kind", GAMES)
def test_equal_cards_are_seldom_named_even_if_each_changes_all_later_luck(shop, kind):
    small_games.write(shop, kind)
    shop.edit("game.lua", "  local score", "  local played = game.played\n  local score")
    shop.edit("game.lua", "{0, 0}", "{0, 0}\nfunction game.played(seat, card) played(seat, card) " + BURN + " end")
    runs = [simulate(shop, "--seed", seed, "--games", 1000) for seed in range(20)]
    assert sum(any(run["standouts"].values()) for run in runs) <= 2
    assert all(np.ptp(worths(run)) > 0 for run in runs)


@pytest.mark.parametrize("option", ["card.name", "card.deckle.id", "{take = card.name, for_free = true}"])
def test_an_option_may_name_a_card_that_is_played_much_later(shop, option):
    body = f"""
      local picks = {{}}
      for seat = 1, 2 do
        local options = {{}}
        for place, card in ipairs(game.cards) do options[place] = {option} end
        picks[seat] = game.cards[select(2, game.choose(seat, options, function() return 0 end))]
        game.choose(seat, {{"left", "right"}})
      end
      for seat, card in ipairs(picks) do
        game.played(seat, card)
        score[seat] = card.rank
      end
      assert(game.cards[1].rank + game.cards[2].rank + game.cards[3].rank == 6, "no card can be exchanged")
    """
    write(shop, body, "{card: {each: {rank: 1..3}, fields: {name: 'No. $rank'}}}")
    assert named(simulate(shop)) == {"strong": ["3-1"], "weak": ["1-1"]}


def test_a_card_that_only_losers_play_is_not_weak(shop):
    body = """
      for seat = 1, 2 do score[seat] = game.roll(10) end
      for seat = 1, 2 do
        for place = 3 * seat - 2, 3 * seat do
          local card = game.cards[place]
          if card.rank % 3 > 0 or score[seat] < 4 then game.played(seat, card) end
          for _ = 1, card.rank do game.roll(6) end
        end
      end
    """
    write(shop, body)
    sim = simulate(shop, "--games", 10000)
    assert sim["cards"]["base/card/3-1"]["win_rate"] < 0.25 and not any(sim["standouts"].values())
    assert max(map(abs, worths(sim))) < 0.02


def test_cards_are_exchanged_within_their_faction_and_a_discard_is_not_taken_for_a_gain(shop):
    body = """
      for seat, faction in ipairs(game.shuffled({"red", "blue"})) do
        local hand = {}
        for _, card in ipairs(game.cards) do
          if card.faction == faction then hand[#hand + 1] = card end
        end
        table.remove(hand, select(2, game.choose(seat, hand)))
        for _, card in ipairs(hand) do
          game.played(seat, card)
          score[seat] = score[seat] + card.rank
        end
      end
    """
    write(shop, body, "{card: {each: {faction: [red, blue], rank: 1..3}}}")
    found = worths(simulate(shop))
    assert found[0] < found[1] < found[2] and found[3] < found[4] < found[5]
    assert sum(found[:3]) == pytest.approx(0, abs=1e-6)


def test_a_card_that_is_bought_again_and_again_and_one_that_is_held_against_passing(shop):
    body = """
      for _ = 1, 6 do
        for seat = 1, 2 do
          local card = game.choose(seat, {false, table.unpack(game.cards)}, function(card)
            return card and card.rank % 3 + game.roll(3) or 0
          end)
          if card then
            game.played(seat, card)
            score[seat] = score[seat] + card.rank
          end
        end
      end
    """
    write(shop, body, "{card: {each: {rank: 1..3}}}")
    assert named(simulate(shop)) == {"strong": ["3-1"], "weak": ["1-1"]}
    write(shop, body, "{card: {each: {rank: [2]}}}")
    sim = simulate(shop)
    assert worths(sim)[0] > 0.1 and not any(sim["standouts"].values())


def test_one_strong_card_is_found_among_hundreds_that_are_seldom_dealt(shop):
    body = """
      local pile = game.shuffled(game.cards)
      for seat = 1, 2 do
        game.played(seat, pile[seat])
        score[seat] = pile[seat].rank == 77 and 6 or 0
      end
    """
    write(shop, body, "{card: {each: {rank: 1..200}}}")
    assert named(simulate(shop, "--games", 10000)) == {"strong": ["77-1"], "weak": []}


DEAL = "local pile = game.shuffled(game.cards) for seat = 1, 2 do game.played(seat, pile[seat]) end"


@pytest.mark.parametrize(
    "body, reason",
    [
        ("for _, card in ipairs(game.cards) do game.played(1, card) game.played(2, card) end", "every player plays"),
        (f"assert(#distinct(game.cards) == 6) {DEAL}", "the script fails with another card in its place"),
        (f"while #distinct(game.cards) < 6 do end {DEAL}", "a game does not end"),
        ("for _, card in ipairs(game.cards) do game.played(card.rank < game.roll(7) and 1 or 2, card) end", "another"),
    ],
    ids=["common", "fails", "hangs", "changes hands"],
)
def test_where_no_experiment_is_fair_nothing_is_judged_and_the_reason_is_given(shop, body, reason):
    distinct = "local function distinct(cards) local all, seen = {}, {} for _, card in ipairs(cards) do "
    distinct += "if not seen[card.rank] then all[#all + 1], seen[card.rank] = card, true end end return all end "
    write(shop, distinct + body)
    sim = simulate(shop)
    assert worths(sim) == [None] * 6 and not any(sim["standouts"].values())
    assert sim["unmeasured"][0]["cards"] == list(sim["cards"]) and reason in sim["unmeasured"][0]["reason"]


def test_too_few_games_judge_nothing(shop):
    write(shop, DEAL)
    output = shop.run("simulate", "deck.yaml", "--games", 20).stdout
    assert re.search(r"Not judged: base/card/1-1 and 5 other cards, as .*too few experiments", output)
    assert "stand" not in output


@pytest.mark.parametrize("kind", ["bought", "dealt"])
def test_experiments_change_no_other_figure_and_threads_none_at_all(shop, kind):
    small_games.write(shop, kind, NETS)
    runs = {shop.run("simulate", "deck.yaml", "--json", env={"DECKLE_THREADS": n}).stdout for n in "125"}
    assert len(runs) == 1
    with_worth, without = simulate(shop), simulate(shop, "--no-worth")
    assert with_worth["wins_by_seat"] == without["wins_by_seat"] and worths(without) == [None] * 5


def test_the_luck_is_the_same_whatever_the_bots_do(shop):
    write(shop, "game.choose(1, game.cards) game.record('luck', game.roll(99) + game.shuffled(game.cards)[1].rank)")
    shop.edit("game.lua", "game.choose(1, game.cards)", "game.choose(1, game.cards, function(c) return c.rank end)")
    assert len({simulate(shop, "--bot", bot)["luck"] for bot in ("greedy", "random")}) == 1


@pytest.mark.parametrize(
    "expect, helper, is_measured",
    [
        ("sim.cards['base/card/1-1'].played_rate > 0", "", False),
        ("sim.cards['base/card/1-1'].worth < 0", "", True),
        ("#sim.standouts.weak > 0", "", True),
        ("is_weak(sim.cards['base/card/1-1'])", "function is_weak(card) return card.worth < 0 end", True),
    ],
)
def test_a_check_has_experiments_made_only_if_it_reads_them(shop, expect, helper, is_measured):
    # The second check tells whether there were any, without naming what they give.
    checks = f"""
script: helpers.lua
checks:
  - {{star: 1, expect: "${{{expect}}}"}}
  - {{star: 2, expect: "${{sim.cards['base/card/1-1']['wo' .. 'rth'] ~= nil}}"}}
"""
    write(shop, DEAL + " score = {pile[1].rank, pile[2].rank}", more=checks)
    shop.write("helpers.lua", helper)
    assert f"{1 + is_measured} of 2 stars" in shop.run("check", "deck.yaml").stdout
