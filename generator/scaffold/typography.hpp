#pragma once

#include "scaffold/plan.hpp"

namespace deckle {

/// For the deck's name and the columns that print, with the fonts that are installed.
/// Their cells then have markup in place of any tags.
void choose_typography(DeckPlan& plan);

}  // namespace deckle
