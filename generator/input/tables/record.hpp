#pragma once

#include "core/value.hpp"

namespace deckle {

/// A row, or an entry, of a data file.
struct Record {
  Map fields;
  /// For messages: "cards.csv row 7".
  std::string label;
  /// Set if it stood under a key in a map.
  std::optional<std::string> key{};
};

}  // namespace deckle
