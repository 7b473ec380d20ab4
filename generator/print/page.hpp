#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "print/registration.hpp"

namespace deckle {

inline constexpr double mark_width = 0.15;

struct PagePlacement {
  /// Its index among the cards that were imposed.
  std::size_t card;
  Side side;
  /// From the face's coordinates to the page's. It never scales or mirrors.
  Transform transform;
  double bleed = 0;
  /// In its own coordinates, all that shows of a split piece, or of one that has bleed on some sides only.
  std::optional<Path> window{};
};

/// What a cutting machine is to cut out of a sheet. Sheets that it can cut alike share one.
struct CutPlan {
  /// From 1.
  std::size_t number = 1;
  Size page;
  std::vector<Path> outlines;
};

/// Free room for the footer, whose baseline runs along `size.width`.
struct Strip {
  Transform transform;
  Size size;
};

/// Says which part of a split piece is on a page. Columns and rows count from 0, as the piece lies there.
struct PartLabel {
  std::size_t column = 0;
  std::size_t row = 0;
  std::size_t columns = 1;
  std::size_t rows = 1;
  /// Of the whole piece.
  Size whole;
  /// Free room for the words and the map.
  Box room;
};

/// One side of a sheet, in millimetres from its top left corner.
struct Page {
  Size size;
  /// From 1. In duplex, two pages share a number.
  std::size_t sheet = 1;
  Side side = Side::front;
  std::vector<PagePlacement> placements{};
  /// Hairlines of mark_width, painted over the cards.
  std::vector<Path> marks{};
  /// White lines beside the marks that lie on art, so that those show on any colour.
  std::vector<Path> halos{};
  double halo_width = 0;
  std::optional<Path> fold{};
  std::optional<Strip> footer{};
  /// For a print shop.
  std::optional<Box> trim_box{};
  std::optional<Box> bleed_box{};
  std::optional<PartLabel> part{};
  std::optional<Registration> registration{};
  /// Only for a front, and if the settings ask for a cut file.
  std::shared_ptr<const CutPlan> cuts{};
};

}  // namespace deckle
