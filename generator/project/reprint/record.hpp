#pragma once

#include "project/pipeline.hpp"

namespace deckle {

/// Records all of a project's selected cards as printed.
Lock make_lock(const LaidOutDeck& laid_out);

}  // namespace deckle
