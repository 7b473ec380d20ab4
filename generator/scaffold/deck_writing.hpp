#pragma once

#include "scaffold/plan.hpp"

namespace deckle {

/// The deck file, templates, script and icons of a plan, for a deck in `folder`.
StarterFiles write_deck(const DeckPlan& plan, const std::filesystem::path& folder);

/// The template that says which of a group's columns goes where.
std::filesystem::path front_of(const DeckPlan& plan, const GroupPlan& group);

}  // namespace deckle
