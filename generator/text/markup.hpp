#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace deckle {

struct Span {
  /// The text, or the icon's name.
  std::string text;
  bool bold = false;
  bool italic = false;
  bool is_icon = false;

  bool operator==(const Span&) const = default;
};

/// Reads `**bold**`, `*italic*`, `{icon}`, `\n` and backslash escapes. It never fails: a star with no partner,
/// and braces that hold anything but a name, are plain text.
std::vector<Span> parse_markup(std::string_view text);

}  // namespace deckle
