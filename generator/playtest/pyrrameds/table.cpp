#include "playtest/pyrrameds/table.hpp"

#include <algorithm>

namespace deckle::pyrrameds {
namespace {

const Piece* draw(Hand& pile) {
  const Piece* top = pile.back();
  pile.pop_back();
  return top;
}

/// Gives each hand its fair share of patients or of medicine, from a shuffled pile.
void deal_share(Hand& pile, bool patients, std::vector<Hand>& hands) {
  for (Hand& hand : hands) {
    for (std::size_t dealt = 0; dealt < fair_share; ++dealt) {
      const auto found = std::ranges::find(pile, patients, &Piece::is_patient);
      hand.push_back(*found);
      pile.erase(found);
    }
  }
}

Place nth_place(const Hand& hand, std::span<const Spots> spots_by_card, std::size_t move) {
  std::size_t card = 0;
  while (move >= size_of(spots_by_card[card])) move -= size_of(spots_by_card[card++]);
  return {hand[card], nth_spot(spots_by_card[card], move)};
}

}  // namespace

std::optional<std::size_t> Table::winner() const {
  for (std::size_t index = 0; index < hands.size(); ++index) {
    if (hands[index].empty()) return index;
  }
  return std::nullopt;
}

Table deal(std::span<const Piece> pieces, std::size_t players, std::size_t row_length, const Rules& rules,
           Random& random) {
  Table table{Pyramid(row_length), std::vector<Hand>(players)};
  Hand pile = mapped(pieces, [](const Piece& piece) { return &piece; });
  random.shuffle(pile);
  if (rules.fair_deal) {
    deal_share(pile, false, table.hands);
    deal_share(pile, true, table.hands);
    // Taking the first cards of each sort has left the more plentiful sort at the front.
    random.shuffle(pile);
  }
  for (std::size_t place = 0; place < row_length; ++place) table.pyramid.put(table.pyramid.spot(0, place), *draw(pile));
  while (pile.size() >= players) {
    for (Hand& hand : table.hands) hand.push_back(draw(pile));
  }
  table.discards = std::move(pile);
  return table;
}

Turn take_turn(Table& table, const Rules& rules, Random& random, Bot bot) {
  Hand& hand = table.hands[table.seat()];
  ++table.turns;
  std::vector<Spots> spots_by_card(hand.size());
  std::size_t moves = 0;
  for (std::size_t card = 0; card < hand.size(); ++card) {
    spots_by_card[card] = legal_spots(table.pyramid, *hand[card], rules);
    moves += size_of(spots_by_card[card]);
  }
  if (moves > 0) {
    const Place place = bot == Bot::greedy ? greedy_place(table.pyramid, hand, spots_by_card, rules, random)
                                           : nth_place(hand, spots_by_card, random.below(moves));
    table.pyramid.put(place.spot, *place.piece);
    std::erase(hand, place.piece);
    return {moves, place};
  }

  const Swaps swaps(table.pyramid, hand, rules);
  if (swaps.size() == 0) return {0, Pass{}};
  const Swap swap =
      bot == Bot::greedy ? greedy_swap(table.pyramid, hand, swaps, rules, random) : swaps[random.below(swaps.size())];
  table.pyramid.exchange(swap.first, swap.second);
  return {0, swap};
}

}  // namespace deckle::pyrrameds
