#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/lists.hpp"

namespace deckle {

using Names = std::vector<std::string>;

/// What a search in text gives if it finds nothing.
inline constexpr std::size_t nowhere = std::string_view::npos;

bool has(const Names& names, std::string_view name);
/// At the end, unless it is there.
void add_if_new(Names& names, std::string_view name);

/// Whether `word` is one of `words`, which are set apart by single spaces.
bool is_among(std::string_view word, std::string_view words);

/// The name of an enumerator, from a list in the enumeration's order.
template <typename Enum, std::size_t Count>
std::string name_of(Enum value, const std::array<std::string_view, Count>& names) {
  return std::string(names.at(static_cast<std::size_t>(value)));
}

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_one_of(char c, std::string_view characters) { return characters.find(c) != std::string_view::npos; }
std::string_view trim(std::string_view text);
/// Lowers ASCII letters only.
std::string lower(std::string_view text);
/// Raises the first character, if it is an ASCII letter.
std::string capitalised(std::string text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const Names& parts, std::string_view separator);

/// With a backslash before each of the `special` characters.
std::string backslashed(std::string_view text, std::string_view special);

/// `*` stands for any text and `?` for one character.
bool matches_glob(std::string_view pattern, std::string_view text);

/// Undoes the `%XX` of an address such as `my%20map.png`. A stray percent sign stays.
std::string without_percents(std::string_view address);

}  // namespace deckle
