#include "core/names.hpp"

#include "core/unicode.hpp"

namespace deckle {

bool is_name_character(char32_t code_point) {
  const auto within = [&](char32_t first, char32_t last) { return code_point >= first && code_point <= last; };
  const bool ascii = within('a', 'z') || within('A', 'Z') || within('0', '9') || code_point == '_';
  const bool alphabetic = within(0xC0, 0x1FFF) && code_point != 0xD7 && code_point != 0xF7;
  return ascii || alphabetic || within(0x3040, 0xD7FF);
}

std::string slug(std::string_view text, char separator) {
  std::string result;
  bool gap = false;
  for (const char32_t code_point : code_points(text, ' ')) {
    if (!is_name_character(code_point)) {
      gap = !result.empty();
      continue;
    }
    if (gap) result += separator;
    gap = false;
    append_utf8(result, code_point);
  }
  return result;
}

}  // namespace deckle
