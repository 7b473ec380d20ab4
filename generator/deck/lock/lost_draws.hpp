#pragma once

#include <deque>

#include "deck/lock/matcher.hpp"

namespace deckle {

/// A note for each of the lock's draws that printed cards could not keep.
void note_lost_draws(const Deck& deck, const std::deque<PendingCard>& cards, const LockMatcher& matcher,
                     Diagnostics& notes);

}  // namespace deckle
