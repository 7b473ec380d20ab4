#include "core/unicode.hpp"

#include <utf8proc.h>

#include <array>

#include "core/bytes.hpp"

namespace deckle {

std::optional<char32_t> next_long_code_point(std::string_view text, std::size_t& position) {
  utf8proc_int32_t code_point = 0;
  const auto length = utf8proc_iterate(unsigned_bytes(text) + position, std::ssize(text.substr(position)), &code_point);
  position += length > 0 ? static_cast<std::size_t>(length) : 1;
  return length > 0 ? std::optional(static_cast<char32_t>(code_point)) : std::nullopt;
}

std::u32string code_points(std::string_view text, char32_t stand_in) {
  std::u32string all;
  for (std::size_t position = 0; position < text.size();) all += next_code_point(text, position).value_or(stand_in);
  return all;
}

void append_utf8(std::string& text, char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::string utf8_of(std::u32string_view characters) {
  std::string text;
  for (const char32_t c : characters) append_utf8(text, c);
  return text;
}

char32_t lower_case(char32_t code_point) {
  return static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(code_point)));
}

char32_t upper_case(char32_t code_point) {
  return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(code_point)));
}

bool is_valid_text(std::string_view text) {
  for (std::size_t position = 0; position < text.size();) {
    if (next_code_point(text, position).value_or(0) == 0) return false;
  }
  return true;
}

}  // namespace deckle
