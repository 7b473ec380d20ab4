#pragma once

#include <set>

#include "deck/lock/lock.hpp"

namespace deckle {

/// The lock's cards that the deck, its script, its rules or a template names by an id, and not just by a pattern.
std::set<const LockedCard*> pinned_cards(const Deck& deck, const Lock& lock, Files& files);

}  // namespace deckle
