#pragma once

#include <span>

#include "playtest/pyrrameds/pyramid.hpp"

namespace deckle::pyrrameds {

/// Whether a path from `start` runs over exactly the medicine in `needs`, which is sorted. A path never goes both up
/// and down, nor both left and right; a step to another layer counts as neither left nor right.
bool has_path(const Pyramid& pyramid, Spot start, std::span<const Kind> needs);

}  // namespace deckle::pyrrameds
