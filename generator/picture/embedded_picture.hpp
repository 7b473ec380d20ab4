#pragma once

#include <string>
#include <string_view>

namespace deckle {

/// What a `data:` address in an SVG holds.
struct EmbeddedPicture {
  explicit EmbeddedPicture(std::string_view address);

  /// Throws if it is over the limit on pixels, or if librsvg would leave all or part of it out, without a word.
  void check() const;

  /// Such as "image/png", in lower case; may be empty.
  std::string type;
  std::string bytes;
};

}  // namespace deckle
