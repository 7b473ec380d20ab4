"""Games so small that each card's worth can be worked out. Each has five or six cards with a `cost` and `points`.

A game's function lists every comparison that its experiments can make, as (card, other, gain, how likely).
"""

from collections import namedtuple
from itertools import permutations

import numpy as np
import yaml

Small = namedtuple("Small", "script costs comparisons")

# Each side adds two dice to its score.
FINISH = """
  for seat = 1, 2 do score[seat] = score[seat] + game.roll(6) + game.roll(6) end
  if score[1] == score[2] then return {} end
  return {score[1] > score[2] and 1 or 2}
"""
SWINGS = np.convolve(np.convolve([1 / 6] * 6, [1 / 6] * 6), np.convolve([1 / 6] * 6, [1 / 6] * 6))


def wins(lead):
    return SWINGS[np.arange(-10, 11) + lead > 0].sum()


# Only the rich can buy the dear cards, and the rich win.
BOUGHT = """
  for seat = 1, 2 do
    local income, offers = game.roll(10), {}
    for _, card in ipairs(game.cards) do
      if card.cost <= income then offers[#offers + 1] = card end
    end
    local card = game.choose(seat, offers, function(offer) return offer.cost end)
    game.played(seat, card)
    score[seat] = income + card.points - card.cost
  end
"""


def bought(costs, nets):
    offers = {income: [card for card, cost in enumerate(costs) if cost <= income] for income in range(1, 11)}
    foes = [income + nets[cards[-1]] for income, cards in offers.items()]
    for income, cards in offers.items():
        for a, b in permutations(cards, 2):
            gain = np.mean([wins(income + nets[a] - foe) - wins(income + nets[b] - foe) for foe in foes])
            yield a, b, gain, 1 / len(cards) / (len(cards) - 1)


# An option only refers to its card, which is played when the draft is over.
DRAFTED = """
  local pile, pack, picks = game.shuffled(game.cards), {}, {}
  for place = 1, 3 do pack[place] = {pick = {card = pile[place]}} end
  for seat = 1, 2 do
    local option, place = game.choose(seat, pack, function(option) return option.pick.card.cost end)
    picks[seat] = option.pick.card
    table.remove(pack, place)
  end
  for seat, card in ipairs(picks) do
    game.played(seat, card)
    score[seat] = card.points - card.cost
  end
"""


def drafted(costs, nets):
    for a, b, c in permutations(range(len(costs)), 3):
        yield a, b, wins(nets[a] - nets[max(b, c)]) - wins(nets[b] - nets[max(a, c)]), 1 / 6
        if c > max(a, b):
            yield a, b, wins(nets[a] - nets[c]) - wins(nets[b] - nets[c]), 1 / 2


DEALT = """
  local pile = game.shuffled(game.cards)
  for seat = 1, 2 do
    game.played(seat, pile[seat])
    score[seat] = pile[seat].points - pile[seat].cost
  end
"""


def dealt(costs, nets):
    cards = range(len(costs))
    for a, b in permutations(cards, 2):
        yield a, b, np.mean([wins(nets[a] - nets[foe]) - wins(nets[b] - nets[foe]) for foe in cards if foe != a]), 1


# Each seat has three cards of its own, and chooses only their order.
ALWAYS_PLAYED = """
  for seat = 1, 2 do
    local hand = table.move(game.cards, 3 * seat - 2, 3 * seat, 1, {})
    while #hand > 0 do
      local card, place = game.choose(seat, hand, function(card) return card.cost end)
      game.played(seat, table.remove(hand, place))
      score[seat] = score[seat] + card.points - card.cost
    end
  end
"""


def always_played(costs, nets):
    for a, b in permutations(range(6), 2):
        lead = (sum(nets[:3]) - sum(nets[3:])) * (1 if a < 3 else -1)
        yield a, b, wins(lead) - wins(lead - nets[a] + nets[b]), 1


# An option is a mere number. The card is paid for at once, and scores after rounds of other choices.
PAYS_LATE = """
  local held = {}
  for seat = 1, 2 do
    held[seat] = game.cards[game.choose(seat, {1, 2, 3, 4, 5})]
    game.played(seat, held[seat])
    score[seat] = -held[seat].cost
  end
  for _ = 1, 3 do
    for seat = 1, 2 do score[seat] = score[seat] + game.choose(seat, {0, 1}, function(step) return step end) end
  end
  for seat, card in ipairs(held) do score[seat] = score[seat] + card.points end
"""


def pays_late(costs, nets):
    for a, b in permutations(range(5), 2):
        yield a, b, np.mean([wins(nets[a] - foe) - wins(nets[b] - foe) for foe in nets]), 1


GAMES = {
    "bought": Small(BOUGHT, [1, 3, 5, 7, 9], bought),
    "drafted": Small(DRAFTED, [3, 4, 5, 6, 7], drafted),
    "dealt": Small(DEALT, [3, 4, 5, 6, 7], dealt),
    "always played": Small(ALWAYS_PLAYED, [3, 4, 5, 6, 7, 8], always_played),
    "pays late": Small(PAYS_LATE, [3, 4, 5, 6, 7], pays_late),
}


def padded(kind, nets):
    return [*nets, *[0] * (len(GAMES[kind].costs) - len(nets))]


def write(shop, kind, nets=(), **more):
    """Writes deck.yaml. The cards A, B, ... score their cost and so much more."""
    script, costs, _ = GAMES[kind]
    cards = [
        {"name": name, "cost": cost, "points": cost + net}
        for name, cost, net in zip("ABCDEF", costs, padded(kind, nets))
    ]
    shop.write("game.lua", f"function play(game)\n  local score = {{0, 0}}{script}{FINISH}end\n")
    deck = {"playtest": {"script": "game.lua"}, "groups": {"card": {"cards": cards}}} | more
    shop.write("deck.yaml", yaml.safe_dump(deck, default_flow_style=None, sort_keys=False))


def true_worths(kind, nets):
    """The numbers with a mean of 0 whose differences fit the comparisons best."""
    _, costs, comparisons = GAMES[kind]
    rows, gains, unit = [], [], np.eye(len(costs))
    for a, b, gain, chance in comparisons(costs, padded(kind, nets)):
        rows.append((unit[a] - unit[b]) * chance**0.5)
        gains.append(gain * chance**0.5)
    return np.linalg.lstsq(np.array(rows), np.array(gains), rcond=None)[0]
