#pragma once

#include "deck/draws/pick_repair.hpp"

namespace deckle {

/// Does what repair_hands does in another way, by changing single options in the old hands. That spoils fewer cards
/// where `distinct` or `unique` keeps a few new hands from making up a shortfall. Nothing if it gets stuck.
std::optional<std::vector<Hand>> mend_hands(const PickProblem& problem, const std::vector<KeptHand>& kept,
                                            Random& random);

}  // namespace deckle
