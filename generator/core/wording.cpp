#include "core/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/unicode.hpp"

namespace deckle {

std::string enumerate(const Names& parts, std::string_view last_word) {
  constexpr std::size_t most = 24;
  if (parts.size() < 2) return join(parts, "");
  const std::size_t shown = std::min(parts.size() - 1, most);
  const Names head(parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(shown));
  const std::string tail = shown + 1 < parts.size() ? with_commas(parts.size() - shown) + " more" : parts.back();
  return fmt::format("{} {} {}", join(head, ", "), last_word, tail);
}

std::string with_commas(std::size_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

std::string over_limit(std::string_view what_is, std::size_t limit, std::string_view units) {
  return fmt::format("{} over the limit of {} {}", what_is, with_commas(limit), units);
}

std::string enumerate_numbered(const Names& labels) {
  const std::string start = labels.empty() ? "" : labels.front().substr(0, labels.front().rfind(" row "));
  const auto is_alike = [&](const std::string& label) { return label.starts_with(start + " row "); };
  if (labels.size() < 2 || !std::ranges::all_of(labels, is_alike)) return enumerate(labels, "and");
  const auto number = [](const std::string& label) { return label.substr(label.rfind(' ') + 1); };
  return start + " rows " + enumerate(mapped(labels, number), "and");
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", with_commas(count), noun, count == 1 ? "" : "s");
}

std::string column_letters(std::size_t column) {
  constexpr std::size_t alphabet = 26;
  return (column < alphabet ? "" : column_letters(column / alphabet - 1)) + static_cast<char>('A' + column % alphabet);
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 120;
  std::size_t end = 0;
  while (end < text.size() && end < longest) next_code_point(text, end);
  std::string shown(text.substr(0, end));
  std::replace(shown.begin(), shown.end(), '\n', ' ');
  return fmt::format("'{}{}'", shown, end < text.size() ? "..." : "");
}

std::string printable(std::string_view text) {
  std::string result;
  for (const char32_t code_point : code_points(text, 0)) {
    const bool control = code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0);
    append_utf8(result, code_point == '\t' || code_point == '\n' ? U' ' : control ? U'\uFFFD' : code_point);
  }
  return result;
}

}  // namespace deckle
