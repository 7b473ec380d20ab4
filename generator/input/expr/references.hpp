#pragma once

#include <string_view>

#include "core/strings.hpp"

/// Finds `$name` and `${...}` in text. Offsets are in bytes.
namespace deckle {

/// The offset of the brace that closes the one at `open`, or npos. Braces in Lua strings do not count.
std::size_t closing_brace(std::string_view text, std::size_t open);

/// Where the name at `start` ends, which is `start` if there is none.
std::size_t end_of_name(std::string_view text, std::size_t start);

/// The names in Lua code, less `and`, `or` and `not`. Of `card.cost` it gives only `cost`, and likewise for `typed`.
Names words_in(std::string_view code);

/// Whether there is nothing in `text` outside its references.
bool only_references(std::string_view text);

}  // namespace deckle
