#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace deckle {

using Names = std::vector<std::string>;

bool has(const Names& names, std::string_view name);

/// The name of an enumerator, from a list in the enumeration's order.
template <typename Enum, std::size_t Count>
std::string name_of(Enum value, const std::array<std::string_view, Count>& names) {
  return std::string(names.at(static_cast<std::size_t>(value)));
}

std::string_view trim(std::string_view text);
/// Lowers ASCII letters only.
std::string lower(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const Names& parts, std::string_view separator);
/// "a, b or c", cut short when there are many.
std::string enumerate(const Names& parts, std::string_view last_word);
/// "1 card", "1,200 cards".
std::string counted(std::size_t count, std::string_view noun);
std::string with_commas(std::size_t number);
/// Text in quotes for a message: on one line, and shortened if long.
std::string quote(std::string_view text);
/// Text as one line with no control characters, so that it cannot steer a terminal.
std::string printable(std::string_view text);

/// Text as one word of a command that the user can paste into a shell.
std::string shell_quoted(std::string_view text);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// A finite decimal number such as `-1.5`, `+1`, `007` or `2e3`, whatever the locale.
std::optional<double> parse_number(std::string_view text);
/// Whole numbers have no ".0"; others have up to 14 digits, which hides binary rounding.
std::string format_number(double number);

/// `*` stands for any text and `?` for one character.
bool matches_glob(std::string_view pattern, std::string_view text);

/// Reads the code point at `position` and steps over it. Steps one byte if that is not valid UTF-8.
std::optional<char32_t> next_code_point(std::string_view text, std::size_t& position);
void append_utf8(std::string& text, char32_t code_point);
/// Letters of any script, digits and the underscore: what a `$name` is made of.
bool is_name_character(char32_t code_point);
/// Keeps name characters and turns each run of other ones into one `separator`, except at the ends.
std::string slug(std::string_view text, char separator);

/// The candidate that `name` is most likely a slip for.
std::optional<std::string> nearest(std::string_view name, const Names& candidates);
/// A hint for an unknown name: the nearest candidate, or else the choices.
std::string suggest(std::string_view name, const Names& candidates);

}  // namespace deckle
