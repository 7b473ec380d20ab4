#pragma once

#include <vector>

#include "core/random.hpp"

namespace deckle {

/// How many cards may get one value.
struct Quota {
  std::size_t least = 0;
  std::size_t most = 0;
  /// What to give if nothing speaks against it. These add up to the number of cards.
  std::size_t target = 0;
};

/// Each value's share of `cards`, rounded down or up. Where earlier sets were dealt (`used` says what they got),
/// the remainders go to the values that are furthest behind.
std::vector<Quota> share_out(const std::vector<double>& weights, std::size_t cards,
                             const std::vector<std::size_t>& used, Random& random);

}  // namespace deckle
