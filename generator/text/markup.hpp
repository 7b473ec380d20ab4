#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/color.hpp"
#include "core/source.hpp"

namespace deckle {

/// How some words differ from the text around them.
struct Lettering {
  /// Empty for the same font.
  std::string font{};
  Location font_at{};
  /// A factor.
  double size = 1;
  std::optional<Color> color{};
  /// In the ems of the text around.
  std::optional<double> letter_spacing{};
  bool underline = false;
  bool strike = false;
  bool small_caps = false;
  /// Above the baseline, in the ems of the text around.
  double rise = 0;
};

struct Span {
  /// The text, or the icon's name.
  std::string text;
  bool bold = false;
  bool italic = false;
  bool is_icon = false;
  /// The names of the styles that it stands in, from the outermost.
  Names styles{};
  /// What those come to. Whoever knows the styles fills it in.
  Lettering lettering{};
};

/// The styles that every deck has, unless it gives their names to its own.
inline constexpr std::string_view built_in_styles = "underline strike superscript subscript";

/// The names that a deck gives a meaning in its text.
struct Vocabulary {
  Names icons;
  bool has_styles = false;
  /// Whole words, and the style that they take wherever they stand.
  std::vector<std::pair<std::string, std::string>> matches{};
};

/// Reads `**bold**`, `*italic*`, `{icon}`, `{style:words}`, `\n` and backslash escapes. It never fails: a star with no
/// partner, and braces that hold anything else, are plain text.
std::vector<Span> parse_markup(std::string_view text, const Vocabulary& vocabulary = {});

/// The words alone, with each icon as its name in braces.
std::string plain_text(const std::vector<Span>& spans);

}  // namespace deckle
