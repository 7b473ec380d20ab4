#include <algorithm>

#include "playtest/pyrrameds/table.hpp"

namespace deckle::pyrrameds {
namespace {

/// Keeps the choice with the highest score, and gives those that tie an equal chance.
template <typename Option>
class Best {
 public:
  explicit Best(Random& random) : random_(random) {}

  void offer(const Option& option, std::size_t score) {
    if (score < score_) return;
    ties_ = score > score_ ? 1 : ties_ + 1;
    score_ = score;
    if (random_.below(ties_) == 0) option_ = option;
  }

  [[nodiscard]] Option option() const { return option_; }

 private:
  Random& random_;
  Option option_{};
  std::size_t score_ = 0;
  std::size_t ties_ = 0;
};

/// How well the hand, less one card, fits. A second spot counts too, as another player may take the first.
std::size_t prospects(const Pyramid& pyramid, const Hand& hand, const Piece* without, const Rules& rules) {
  std::size_t score = 0;
  for (const Piece* piece : hand) {
    const std::size_t spots = piece == without ? 0 : size_of(legal_spots(pyramid, *piece, rules));
    if (spots > 0) score += (1 + piece->needs.size()) * (spots > 1 ? 3 : 2);
  }
  return score;
}

}  // namespace

Place greedy_place(const Pyramid& pyramid, const Hand& hand, std::span<const Spots> spots_by_card, const Rules& rules,
                   Random& random) {
  const auto urgency = [](const Piece* piece) { return piece->is_patient ? 1 + piece->needs.size() : 0; };
  std::size_t most_urgent = 0;
  for (std::size_t card = 0; card < hand.size(); ++card) {
    if (spots_by_card[card] != 0) most_urgent = std::max(most_urgent, urgency(hand[card]));
  }
  Best<Place> best(random);
  Pyramid after = pyramid;
  for (std::size_t card = 0; card < hand.size(); ++card) {
    for (Spots rest = urgency(hand[card]) == most_urgent ? spots_by_card[card] : 0; rest != 0;) {
      const Place place{hand[card], take_first(rest)};
      after = pyramid;
      after.put(place.spot, *place.piece);
      best.offer(place, prospects(after, hand, place.piece, rules));
    }
  }
  return best.option();
}

Swap greedy_swap(Pyramid pyramid, const Hand& hand, const Swaps& swaps, const Rules& rules, Random& random) {
  constexpr std::size_t patience = 36;
  Best<Swap> best(random);
  for (std::size_t tried = 0; tried < std::min(patience, swaps.size()); ++tried) {
    const Swap swap = swaps[swaps.size() <= patience ? tried : random.below(swaps.size())];
    pyramid.exchange(swap.first, swap.second);
    best.offer(swap, prospects(pyramid, hand, nullptr, rules));
    pyramid.exchange(swap.first, swap.second);
  }
  return best.option();
}

}  // namespace deckle::pyrrameds
