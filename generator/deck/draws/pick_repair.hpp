#pragma once

#include "deck/draws/picker.hpp"

namespace deckle {

/// The hand that a card had before, if its options still exist, and the price of giving it another.
struct KeptHand {
  std::optional<Hand> hand;
  std::int64_t price = 0;

  /// A card that was let go may draw the same options again, and then has not changed.
  void restore_order(Hand& drawn, const PickProblem& problem) const {
    if (hand && problem.key_of(*hand) == problem.key_of(drawn)) drawn = *hand;
  }
};

/// Hands for every card that keep as many of the old ones as it can find a way to. They end as the picker's do:
/// no option that was picked scores more than margin + 1 above the lowest. Nothing if the search gives up.
///
/// It tries two repairs, and takes the cheaper: one draws whole hands again, and repair_options changes single options.
/// Both must stay, since a stored lock keeps its cards only if the same repair wins in the same way.
std::optional<std::vector<Hand>> repair_hands(const PickProblem& problem, const std::vector<KeptHand>& kept,
                                              Random& random);

/// Spoils fewer cards where `distinct` or `unique` keeps a few new hands from making up a shortfall. Nothing if it gets
/// stuck.
std::optional<std::vector<Hand>> repair_options(const PickProblem& problem, const std::vector<KeptHand>& kept,
                                                Random& random);

/// A start for a repair: the kept hands, and balanced picks for the other cards. It may break any rule but `take`.
std::vector<Hand> rough_hands(const PickProblem& problem, const std::vector<KeptHand>& kept, Random& random);

}  // namespace deckle
