#pragma once

#include "app/server/snapshot.hpp"
#include "project/reprint/changes.hpp"

namespace deckle {

/// The data that the page reads.

/// Takes both faces of all the selected cards.
ShownDeck describe(const LaidOutDeck& laid_out);
Value describe(const std::vector<Diagnostic>& problems);

}  // namespace deckle
