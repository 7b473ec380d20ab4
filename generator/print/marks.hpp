#pragma once

#include "print/grid.hpp"
#include "print/page.hpp"

namespace deckle {

struct CutMarks {
  /// On the bare paper around the cards.
  std::vector<Path> around;
  /// Where there may be art, and their halos, which lie on the side away from the card.
  std::vector<Path> on_art;
  std::vector<Path> halos;
  double halo_width = 0;
};

/// Guides for cutting out the first `cards` slots of `grid`. They stay within `area`, and out of every card;
/// only on a shared cut do they lie on the cut itself. A crop mark with no room around the cards moves onto the art.
CutMarks cut_marks(const CardGrid& grid, const PrintedCut& card, std::size_t cards, Marks style, const Box& area);

/// What a footer takes of the printable area, across its line.
inline constexpr double footer_room = 3.1;

struct FooterPlan {
  std::optional<Strip> strip;
  /// What is left of the printable area for marks.
  Box rest;
};

/// Finds room for a footer beside `occupied`: below it if possible, else to its left. No card is given up for it.
FooterPlan plan_footer(const Box& printable, const Box& occupied);

Path straight_line(Point from, Point to);

}  // namespace deckle
