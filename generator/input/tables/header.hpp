#pragma once

#include "input/tables/grid.hpp"

namespace deckle {

/// The `cause` of the error for a table whose first row is no header.
inline constexpr std::string_view no_header_cause = "no header";

struct Header {
  GridRow row;
  /// Nothing in it or under it shows that it is not a card.
  bool is_in_doubt = false;
};

/// Takes the header, and any title above it, out of a grid that has rows. Throws if it seems to have no header.
Header take_header(Grid& grid);

}  // namespace deckle
