#pragma once

#include "scaffold/plan.hpp"

namespace deckle {

/// Gives each group's column of pictures its role, and finds their folder at, under or beside that of the data file. A
/// column that names files of which none is there is left off, and `notes` is told.
void find_pictures(DeckPlan& plan, const Files& files, Diagnostics& notes);

}  // namespace deckle
