#pragma once

#include "deck/pending_card.hpp"

namespace deckle {

/// The cards with the deck's `edits` made, less those that are dropped. `makers` has the pending card behind each.
/// Throws if an edit names no card, fails, or breaks a `require` or a `unique`.
std::vector<Card> edited_cards(const Deck& deck, std::vector<Card> cards, const std::vector<const PendingCard*>& makers,
                               Lua& lua);

}  // namespace deckle
