#pragma once

#include <optional>
#include <vector>

#include "core/face.hpp"

namespace deckle {

inline constexpr double mark_width = 0.15;

struct PagePlacement {
  /// Its index among the cards that were imposed.
  std::size_t card;
  Side side;
  /// From the face's coordinates to the page's. It never scales or mirrors.
  Transform transform;
};

/// Free room for the footer, whose baseline runs along `size.width`.
struct Strip {
  Transform transform;
  Size size;
};

/// One side of a sheet, in millimetres from its top left corner.
struct Page {
  Size size;
  /// From 1. In duplex, two pages share a number.
  std::size_t sheet = 1;
  Side side = Side::front;
  double bleed = 0;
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
};

}  // namespace deckle
