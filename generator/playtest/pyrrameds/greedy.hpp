#pragma once

#include <span>

#include "playtest/pyrrameds/rules.hpp"

/// A player who thinks one move ahead, and sees only their own hand.
namespace deckle::pyrrameds {

/// Places the neediest patient that fits. Medicine is kept back until none does, since only medicine lets a player
/// move a patient out of the way; it then goes where it makes way for most of the hand. `spots_by_card` has some spot.
Place greedy_place(const Pyramid& pyramid, const Hand& hand, std::span<const Spots> spots_by_card, const Rules& rules,
                   Random& random);

/// Of a few dozen of the swaps, the one after which most of the hand fits. There must be at least one.
Swap greedy_swap(Pyramid pyramid, const Hand& hand, const Swaps& swaps, const Rules& rules, Random& random);

}  // namespace deckle::pyrrameds
