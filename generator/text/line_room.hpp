#pragma once

#include <vector>

#include "core/geometry.hpp"

namespace deckle {

/// The widest part of `strip`, at its full height, that none of the boxes enters.
Box widest_free_part(const Box& strip, const std::vector<Box>& avoided);

/// How far down `strip` must go to be past one of the boxes that are in it; 0 if none is.
double drop_to_clear(const Box& strip, const std::vector<Box>& avoided);

}  // namespace deckle
