#pragma once

#include <string>
#include <string_view>

namespace deckle {

/// The `cause` of the error for a table whose first row is no header.
inline constexpr std::string_view no_header_cause = "no header";

/// The name of a column's field: "Mana Cost" is `mana_cost`. Empty if the heading has no letter or digit. Format 1
/// fixes these names, in which only the commoner Latin, Greek and Cyrillic capitals are lowered.
std::string column_name(std::string_view heading);

/// Likewise with every capital lowered, by Unicode's rules. The field answers to this too.
std::string column_alias(std::string_view heading);

}  // namespace deckle
