#pragma once

#include "deck/draws/picker.hpp"

namespace deckle {

/// The hand that a card had before, if its options still exist, and the price of giving it another.
struct KeptHand {
  std::optional<Hand> hand;
  std::int64_t price = 0;
};

/// Hands for every card that keep as many of the old ones as it can find a way to. They end as the picker's do:
/// no option that was picked scores more than margin + 1 above the lowest. Nothing if the search gives up.
std::optional<std::vector<Hand>> repair_hands(const PickProblem& problem, const std::vector<KeptHand>& kept,
                                              Random& random);

/// A start for a revision: the kept hands, and balanced picks for the other cards. It may break any rule but `take`.
std::vector<Hand> rough_hands(const PickProblem& problem, const std::vector<KeptHand>& kept, Random& random);

}  // namespace deckle
