#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace deckle {

/// Reads the finite decimal number that `text` starts with, such as `-1.5`, `+1`, `007` or `2e3`, and steps over it.
std::optional<double> take_number(std::string_view& text);
/// Likewise, if the number is all of the text.
std::optional<double> parse_number(std::string_view text);
/// Whole numbers have no ".0"; others have up to 14 digits, which hides binary rounding.
std::string format_number(double number);

}  // namespace deckle
