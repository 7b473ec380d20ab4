#pragma once

#include "project/project.hpp"

/// Which sets and cards a user means.
namespace deckle {

/// The printed sets that the deck still has, under any name, and the default ones that it has gained.
Names printed_sets(const Deck& deck, const Lock& lock, const Generated& generated);

/// A selected card by its id or its position.
const Card& find_card(const Project& project, std::string_view name);

/// The selected cards whose ids match any of the patterns; all of them if there is none. Each must match some.
CardRefs matching_cards(const Project& project, const Names& patterns);

}  // namespace deckle
