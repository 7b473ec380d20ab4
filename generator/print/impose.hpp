#pragma once

#include "print/grid.hpp"
#include "print/page.hpp"

namespace deckle {

struct Printable {
  Cut cut;
  bool has_back = false;
  /// Where its size was written.
  Location size_at{};
  /// If it does not fit the paper, it is printed in parts.
  bool may_split = false;
  /// In place of that of the settings.
  std::optional<double> bleed{};
  bool starts_sheet = false;
};

/// Puts the cards on pages, in order and at their exact size. Cards of each cut and bleed get sheets of their own,
/// unless they are packed. Split pieces come last. Any other card that does not fit the paper is an Error, and so are
/// settings that do not go together.
std::vector<Page> impose(const std::vector<Printable>& cards, const PrintSettings& settings);

}  // namespace deckle
