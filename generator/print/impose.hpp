#pragma once

#include "print/page.hpp"
#include "print/settings.hpp"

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
};

/// Puts the cards on pages, in order and at their exact size. Cards of each cut and bleed get sheets of their own,
/// unless they are packed. Split pieces come last. Any other card that does not fit the paper is an Error.
std::vector<Page> impose(const std::vector<Printable>& cards, const PrintSettings& settings);

/// Takes a point on the front of a sheet to the point of the back page that lies behind it, drift aside.
Transform turn_over(Size paper, FlipEdge flip);

}  // namespace deckle
