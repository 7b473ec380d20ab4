#pragma once

#include <string>

namespace deckle {

/// A heading, for a viewer's table of contents.
struct Bookmark {
  std::string title;
  /// From 1. It goes under the last one of a lower level.
  int level = 1;
  /// From 0.
  std::size_t page = 0;
  /// In millimetres from the top of the page.
  double top = 0;
};

}  // namespace deckle
