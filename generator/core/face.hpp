#pragma once

#include <array>
#include <string_view>

#include "core/path.hpp"

namespace deckle {

/// How far a template's `bleed` box reaches beyond the trim, and its `safe` box stays inside it.
inline constexpr double design_bleed_mm = 3.175;
inline constexpr double safe_margin_mm = 3;

enum class Side { front, back };

enum class CardShape { rect, round, hex };
inline constexpr std::array<std::string_view, 3> card_shape_names{"rect", "round", "hex"};

enum class Ink { full, low };
inline constexpr std::array<std::string_view, 2> ink_names{"full", "low"};

/// The physical outline of a card.
struct Cut {
  Size size;
  CardShape shape = CardShape::rect;

  /// The trim line moved outwards by `offset`, with the card's top left corner as the origin.
  /// A hexagon points along the longer side of its size.
  [[nodiscard]] Path outline(double offset = 0) const;
  bool operator==(const Cut&) const = default;
};

}  // namespace deckle
