#pragma once

#include "scaffold/plan.hpp"

namespace deckle {

/// For the deck's name and the columns that print, with the fonts that are installed.
Typography choose_typography(const DeckPlan& plan);

}  // namespace deckle
