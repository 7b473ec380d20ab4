#pragma once

#include "deck/draws/dealer.hpp"

namespace deckle {

/// 1 for `marks` of the seats and 0 for the others. The families' numbers of marks, counting those in `earlier`, are
/// as equal as their sizes allow; then kept values stay where they can; the rest is random.
std::vector<std::size_t> spread_marks(std::size_t marks, const std::vector<Seat>& seats, const Holdings& earlier,
                                      Random& random);

}  // namespace deckle
