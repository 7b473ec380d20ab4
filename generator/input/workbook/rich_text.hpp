#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/strings.hpp"

namespace deckle {

/// What is not set is inherited.
struct FontStyle {
  std::optional<bool> bold;
  std::optional<bool> italic;

  [[nodiscard]] FontStyle over(const FontStyle& base) const {
    return {bold ? bold : base.bold, italic ? italic : base.italic};
  }
  bool operator==(const FontStyle&) const = default;
};

struct TextRun {
  std::string text;
  FontStyle style{};
};

using RichText = std::vector<TextRun>;

/// A set of styles.
struct Emphasis {
  bool bold = false;
  bool italic = false;

  bool operator==(const Emphasis&) const = default;
};

/// The styles that some words of `text` have and others lack.
Emphasis contrasts_in(const RichText& text);

/// The text with its `kept` styles as markup, or nothing if it has none of them. Stars, braces and backslashes
/// in it stay text, but for the braces around one of `icons`.
std::optional<std::string> to_markup(const RichText& text, Emphasis kept, const Names& icons);

}  // namespace deckle
