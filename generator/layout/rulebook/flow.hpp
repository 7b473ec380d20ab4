#pragma once

#include "layout/rulebook/flow_item.hpp"

namespace deckle {

struct Columns {
  /// The page within its margins.
  Box area;
  std::size_t count = 1;
  double gutter = 0;

  [[nodiscard]] double width() const { return (area.width + gutter) / static_cast<double>(count) - gutter; }
};

struct FlowPlace {
  /// From 0.
  std::size_t page;
  Point corner;
  /// The headings of its table come again, just above it.
  bool repeats_headings = false;
};

/// A place for each piece, down each column in turn. Columns are made level before a wide piece, and at the end.
std::vector<FlowPlace> flow(const FlowItems& pieces, const Columns& columns);

/// Throws a LimitPassed if that is too many.
void check_page_count(double pages, const Location& where);

}  // namespace deckle
