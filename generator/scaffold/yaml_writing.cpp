#include "scaffold/yaml_writing.hpp"

#include <fmt/format.h>

#include "core/strings.hpp"
#include "core/value.hpp"

namespace deckle {

std::string yaml_text(std::string_view text) {
  std::string doubled;
  for (const char c : text) doubled.append(c == '$' ? 2 : 1, c);
  return Value(doubled).to_json();
}

std::string typed_expression(const std::string& column) {
  const bool is_word = !is_digit(column.front()) &&
                       column.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
  return is_word && !has({"and", "break", "do", "else", "end", "for", "function", "if", "in", "local", "not", "or",
                          "repeat", "return", "then", "until", "while"},
                         column)
             ? fmt::format("${{typed.{} or \"\"}}", column)
             : fmt::format("${{typed[{}] or \"\"}}", Value(column).to_json());
}

std::string fill(std::string_view pattern,
                 const std::map<std::string, std::optional<std::string>, std::less<>>& values) {
  std::string text;
  for (const std::string_view line : split(trim(pattern), '\n')) {
    const auto parts = split(line, '@');
    if (parts.size() != 3) {
      text += fmt::format("{}\n", line);
    } else if (const auto& value = values.find(parts[1])->second) {
      text += fmt::format("{}{}{}\n", parts[0], *value, parts[2]);
    }
  }
  return text;
}

}  // namespace deckle
