#pragma once

#include "print/grid.hpp"
#include "print/page.hpp"

namespace deckle {

/// Guides for cutting out the first `cards` slots of `grid`. They stay within `area`, and out of every card;
/// only on a shared cut do crosses and lines lie on the cut itself.
std::vector<Path> cut_marks(const Grid& grid, const Cut& cut, std::size_t cards, Marks style, const Box& area);

struct FooterPlan {
  std::optional<Strip> strip;
  /// What is left of the printable area for marks.
  Box rest;
};

/// Finds room for a footer beside `occupied`: below it if possible, else to its left. No card is given up for it.
FooterPlan plan_footer(const Box& printable, const Box& occupied);

Path straight_line(Point from, Point to);

}  // namespace deckle
