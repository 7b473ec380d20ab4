#include "input/expr/references.hpp"

#include "core/names.hpp"
#include "core/unicode.hpp"

namespace deckle {

std::size_t closing_brace(std::string_view text, std::size_t open) {
  int depth = 0;
  char in_string = 0;
  for (std::size_t i = open; i < text.size(); ++i) {
    const char c = text[i];
    if (in_string != 0) {
      if (c == '\\') ++i;
      if (c == in_string) in_string = 0;
    } else if (c == '"' || c == '\'') {
      in_string = c;
    } else if (c == '{') {
      ++depth;
    } else if (c == '}' && --depth == 0) {
      return i;
    }
  }
  return std::string_view::npos;
}

std::size_t end_of_name(std::string_view text, std::size_t start) {
  if (start < text.size() && is_digit(text[start])) return start;
  std::size_t end = start;
  for (std::size_t next = start; next < text.size(); end = next) {
    if (!is_name_character(next_code_point(text, next).value_or(0))) break;
  }
  return end;
}

Names words_in(std::string_view code) {
  Names words;
  for (std::size_t start = 0, end = 0; start < code.size(); start = end + 1) {
    end = end_of_name(code, start);
    const std::string_view word = code.substr(start, end - start);
    const bool names_one_field = (word == "card" || word == "typed") && code.substr(end).starts_with('.');
    if (!names_one_field && !has({"", "and", "or", "not"}, word)) words.emplace_back(word);
  }
  return words;
}

bool only_references(std::string_view text) {
  while (text.starts_with('$')) {
    const bool is_lua = text.starts_with("${");
    const std::size_t end = is_lua ? closing_brace(text, 1) : end_of_name(text, 1) - 1;
    if (end == 0 || end == std::string_view::npos) return false;
    text.remove_prefix(end + 1);
  }
  return text.empty();
}

}  // namespace deckle
