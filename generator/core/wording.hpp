#pragma once

#include "core/strings.hpp"

namespace deckle {

/// The pieces that messages are made of.

/// "a, b or c", cut short when there are many.
std::string enumerate(const Names& parts, std::string_view last_word);
/// "cards.csv rows 3 and 7", from "cards.csv row 3" and "cards.csv row 7".
std::string enumerate_numbered(const Names& labels);
/// "1 card", "1,200 cards".
std::string counted(std::size_t count, std::string_view noun);
std::string with_commas(std::size_t number);

/// "this file is over the limit of 1,000 rows", from "this file is" and "rows".
std::string over_limit(std::string_view what_is, std::size_t limit, std::string_view units);
/// As a spreadsheet calls its columns, from 0: "A", and after "Z", "AA".
std::string column_letters(std::size_t column);

/// Text in quotes for a message: on one line, and shortened if long.
std::string quote(std::string_view text);
/// Text as one line with no control characters, so that it cannot steer a terminal.
std::string printable(std::string_view text);

}  // namespace deckle
