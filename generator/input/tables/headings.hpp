#pragma once

#include <string>
#include <string_view>

namespace deckle {

/// The name of a column's field: "Mana Cost" is `mana_cost`. Empty if the heading has no letter or digit. Format 1
/// fixes these names, in which only the commoner Latin, Greek and Cyrillic capitals are lowered.
std::string column_name(std::string_view heading);

/// Likewise with every capital lowered, by Unicode's rules. The field answers to this too.
std::string column_alias(std::string_view heading);

/// Whether it is one of the few words that head a column in most tables of cards, and are hardly ever on a card.
bool is_usual_heading(std::string_view heading);

}  // namespace deckle
