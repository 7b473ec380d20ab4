#pragma once

#include "core/geometry.hpp"

namespace deckle::test {

/// Touching does not count.
inline bool overlap(const Box& a, const Box& b) {
  const Box tight = a.grown(-tolerance_mm);
  return b.x < tight.right() && b.right() > tight.x && b.y < tight.bottom() && b.bottom() > tight.y;
}

}  // namespace deckle::test
