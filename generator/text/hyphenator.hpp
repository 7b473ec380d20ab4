#pragma once

#include <string>
#include <vector>

#include "platform/files.hpp"

namespace deckle {

/// Knows where the words of one language may break. Immutable, so threads share it.
class Hyphenator {
 public:
  /// Loads the installed patterns for a tag such as `de` or `en-GB`. Its Error has no place.
  Hyphenator(const std::string& language, const Files& files);

  /// The offsets in `text` that a hyphen may come before, rising.
  [[nodiscard]] std::vector<int> points(const std::string& text) const;

 private:
  struct Patterns;
  const Patterns* patterns_ = nullptr;
};

}  // namespace deckle
