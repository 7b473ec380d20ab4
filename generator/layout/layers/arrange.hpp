#pragma once

#include <optional>
#include <vector>

#include "core/geometry.hpp"

namespace deckle {

/// How a `row`, `column` or `grid` places its items.
struct Arrangement {
  /// Lines run downwards and follow one another to the right.
  bool vertical = false;
  /// A short last line keeps to the columns above it, and is not aligned by itself.
  bool is_grid = false;
  /// Without one, the items share the box.
  std::optional<Size> item;
  /// Without one, a line holds as many as fit.
  std::optional<std::size_t> per_line;
  Size gap;
  /// From 0 (left, top) to 1 (right, bottom).
  Point alignment{0.5, 0.5};
};

/// A box for each of `count` items. They reach outside `box` if they do not fit.
std::vector<Box> arrange(const Arrangement& arrangement, const Box& box, std::size_t count);

}  // namespace deckle
