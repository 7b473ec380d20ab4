#pragma once

#include "layout/rulebook/slab.hpp"

namespace deckle {

struct Columns {
  /// The page within its margins.
  Box area;
  std::size_t count = 1;
  double gutter = 0;

  [[nodiscard]] double width() const { return (area.width + gutter) / static_cast<double>(count) - gutter; }
};

struct SlabPlace {
  /// From 0.
  std::size_t page;
  Point corner;
};

/// A place for each slab, down each column in turn. Columns are made level before a wide slab, and at the end.
std::vector<SlabPlace> flow(const Slabs& slabs, const Columns& columns);

/// Throws a LimitPassed if that is too many.
void check_page_count(double pages, const Location& where);

}  // namespace deckle
