#pragma once

#include "scaffold/plan.hpp"

namespace deckle {

/// Lays out every card as a build would, and cuts cells short or leaves columns off until none has an error or a
/// warning. Warnings about the user's pictures are allowed instead, and `notes` is told. Throws what that cannot mend.
void fit_cards(DeckPlan& plan, const std::filesystem::path& folder, const Files& files, Diagnostics& notes);

}  // namespace deckle
