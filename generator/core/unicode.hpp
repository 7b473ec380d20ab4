#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace deckle {

/// next_code_point() beyond ASCII.
std::optional<char32_t> next_long_code_point(std::string_view text, std::size_t& position);

/// Reads the code point at `position` and steps over it. Steps one byte if that is not valid UTF-8.
inline std::optional<char32_t> next_code_point(std::string_view text, std::size_t& position) {
  if (static_cast<unsigned char>(text[position]) < 0x80) return text[position++];
  return next_long_code_point(text, position);
}

/// All of them, with `stand_in` for each byte that is not valid UTF-8.
std::u32string code_points(std::string_view text, char32_t stand_in);

void append_utf8(std::string& text, char32_t code_point);
std::string utf8_of(std::u32string_view characters);
char32_t lower_case(char32_t code_point);
char32_t upper_case(char32_t code_point);

/// Whether it is all UTF-8, with no null character.
bool is_valid_text(std::string_view text);

}  // namespace deckle
