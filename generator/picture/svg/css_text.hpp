#pragma once

#include "picture/svg/tree.hpp"

namespace deckle {

/// The place of the first of `marks` that is outside strings and brackets, or else the text's length.
std::size_t find_outside(std::string_view css, std::string_view marks);
/// Steps over all up to that mark, and the mark too. Gives what was before it, trimmed.
std::string_view take_until(std::string_view& css, std::string_view marks);
/// The trimmed pieces between such marks. None is empty.
std::vector<std::string_view> split_outside(std::string_view css, std::string_view marks);
/// Steps over the identifier that `css` starts with, and undoes its escapes.
std::string take_identifier(std::string_view& css);
/// Its line ends stay.
std::string without_css_comments(std::string_view css);
std::vector<Property> parse_declarations(std::string_view css);

inline constexpr std::string_view css_spaces = " \t\r\n\f";

}  // namespace deckle
