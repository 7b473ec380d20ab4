#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/path.hpp"

namespace deckle {

/// How far a template's `bleed` box reaches beyond the trim.
inline constexpr double design_bleed_mm = 3.175;

enum class Side { front, back };

enum class CardShape { rect, round, hex };
inline constexpr std::array<std::string_view, 3> card_shape_names{"rect", "round", "hex"};

enum class Ink { full, low };
inline constexpr std::array<std::string_view, 2> ink_names{"full", "low"};

/// What a group says of itself for a virtual table. The rest follows from its size, shape and backs.
struct OnTable {
  std::string pile{};
  std::optional<bool> face_up{};
  std::optional<bool> tiles{};
};

/// The physical outline of a card.
struct Cut {
  Size size;
  CardShape shape = CardShape::rect;
  /// The radius of its corners.
  double corner = 0;
  /// How far a template's `safe` box stays inside the trim.
  double safe = 3;

  /// The trim line moved outwards by `offset`, with the card's top left corner as the origin.
  /// A hexagon points along the longer side of its size.
  [[nodiscard]] Path outline(double offset = 0) const;
  /// Likewise, as if its corners were not rounded.
  [[nodiscard]] Path sharp_outline(double offset = 0) const;
  /// What is painted of it. Bleed fills the corners too.
  [[nodiscard]] Path with_bleed(double bleed) const { return bleed > 0 ? sharp_outline(bleed) : outline(); }
  [[nodiscard]] Box bounds(double offset = 0) const { return sharp_outline(offset).bounds(); }
  /// A template's box `bleed`.
  [[nodiscard]] Box bleed_box() const { return Box::of(size).grown(design_bleed_mm); }
  /// Whether it fills its bounds.
  [[nodiscard]] bool is_box() const { return shape == CardShape::rect && corner == 0; }
  [[nodiscard]] std::size_t edges() const { return shape == CardShape::rect ? 4 : shape == CardShape::hex ? 6 : 0; }
  /// Those of sharp_outline(), clockwise from the start of the first edge: the top one, or the one that leaves the top
  /// corner.
  [[nodiscard]] std::vector<Point> corners(double offset = 0) const;
  /// The unit vector that leaves the card squarely through an edge, which counts from 0.
  [[nodiscard]] Point outwards(std::size_t edge) const;
  [[nodiscard]] Point middle_of(std::size_t edge) const;
  /// How far a place on the grid of such pieces is from its origin. Of hexagons, odd columns lie half a tile lower; or,
  /// with a point up, odd rows half a tile to the right.
  [[nodiscard]] Point on_grid(Point place) const;
  /// Whether they are cut alike.
  bool operator==(const Cut& other) const {
    return size == other.size && shape == other.shape && corner == other.corner;
  }
};

}  // namespace deckle
