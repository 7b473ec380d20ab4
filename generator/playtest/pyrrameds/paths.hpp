#pragma once

#include <span>

#include "playtest/pyrrameds/pyramid.hpp"

namespace deckle::pyrrameds {

/// Those of `spots` from which a path runs over exactly the medicine in `needs`, which is sorted. A path never goes
/// both up and down, nor both left and right; a step to another layer counts as neither left nor right.
Spots path_starts(const Pyramid& pyramid, Spots spots, std::span<const Kind> needs);

}  // namespace deckle::pyrrameds
