#pragma once

#include <string>
#include <string_view>

namespace deckle {

/// What a `$name` or an id is made of: digits, the underscore, and the blocks that hold the letters of most scripts.
/// Ids key random streams and locks, so this is fixed by format 1 and does not follow Unicode's categories.
bool is_name_character(char32_t code_point);
/// Keeps name characters and turns each run of other ones into one `separator`, except at the ends.
std::string slug(std::string_view text, char separator);

}  // namespace deckle
