#include "picture/svg/css_text.hpp"

#include <glib.h>

#include <algorithm>

namespace deckle {
namespace {

/// The place of the last character of the escape or string that starts at `at`; `at` if none does.
std::size_t end_of_literal(std::string_view css, std::size_t at) {
  if (css[at] == '\\') return at + 1;
  if (css[at] != '"' && css[at] != '\'') return at;
  std::size_t end = at + 1;
  while (end < css.size() && css[end] != css[at] && css[end] != '\n') end += css[end] == '\\' ? 2U : 1U;
  return end;
}

}  // namespace

std::size_t find_outside(std::string_view css, std::string_view marks) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < css.size(); at = end_of_literal(css, at) + 1) {
    const char c = css[at];
    if (depth == 0 && marks.find(c) != nowhere) return at;
    if (c == '(' || c == '[' || c == '{') ++depth;
    if ((c == ')' || c == ']' || c == '}') && depth > 0) --depth;
  }
  return css.size();
}

std::string_view take_until(std::string_view& css, std::string_view marks) {
  const std::string_view before = css.substr(0, find_outside(css, marks));
  css.remove_prefix(std::min(before.size() + 1, css.size()));
  return trim(before);
}

std::vector<std::string_view> split_outside(std::string_view css, std::string_view marks) {
  std::vector<std::string_view> pieces;
  while (!css.empty()) {
    if (const std::string_view piece = take_until(css, marks); !piece.empty()) pieces.push_back(piece);
  }
  return pieces;
}

std::string take_identifier(std::string_view& css) {
  std::string name;
  while (!css.empty()) {
    const char c = css.front();
    if (g_ascii_isalnum(c) || c == '-' || c == '_' || static_cast<unsigned char>(c) > 127) {
      name += c;
      css.remove_prefix(1);
    } else if (c != '\\' || css.size() == 1) {
      break;
    } else if (!g_ascii_isxdigit(css[1])) {
      name += css[1];
      css.remove_prefix(2);
    } else {
      const std::string_view digits =
          css.substr(1, std::min<std::size_t>(css.find_first_not_of("0123456789abcdefABCDEF", 1) - 1, 6));
      std::array<char, 8> bytes{};
      g_unichar_to_utf8(static_cast<gunichar>(std::stoul(std::string(digits), nullptr, 16)), bytes.data());
      name += bytes.data();
      css.remove_prefix(1 + digits.size());
      if (css.starts_with(' ')) css.remove_prefix(1);
    }
  }
  return name;
}

std::string without_css_comments(std::string_view css) {
  std::string kept;
  while (!css.empty()) {
    const bool is_comment = css.starts_with("/*");
    const std::string_view piece =
        css.substr(0, is_comment ? std::min(css.find("*/", 2), css.size()) + 2 : end_of_literal(css, 0) + 1);
    if (is_comment) {
      kept.append(static_cast<std::size_t>(std::count(piece.begin(), piece.end(), '\n')), '\n');
    } else {
      kept += piece;
    }
    css.remove_prefix(piece.size());
  }
  return kept;
}

std::vector<Property> parse_declarations(std::string_view css) {
  std::vector<Property> declarations;
  for (const std::string_view piece : split_outside(css, ";")) {
    const auto colon = piece.find(':');
    if (colon == nowhere) continue;
    const std::string_view name = trim(piece.substr(0, colon));
    const std::string_view value = piece.substr(colon + 1);
    const std::size_t bang = find_outside(value, "!");
    const bool is_important = bang < value.size() && lower(trim(value.substr(bang + 1))) == "important";
    declarations.push_back({name.starts_with("--") ? std::string(name) : lower(name),
                            std::string(trim(is_important ? value.substr(0, bang) : value)), is_important});
  }
  return declarations;
}

}  // namespace deckle
