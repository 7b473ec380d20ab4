#pragma once

#include "deck/deck.hpp"
#include "input/tables/table.hpp"

namespace deckle {

/// What a group's source gives, before copies and fields.
struct Row {
  /// The last part of the id, less the copy number.
  std::string key;
  Map fields;
  /// For messages: "cards.csv row 7", or empty.
  std::string label;
};

/// The rows of `count`, `each`, `cards` or `from` that pass the group's `where`.
std::vector<Row> read_rows(const Group& group, const Scope& scope, Tables& tables, Diagnostics& problems);

Error too_many_cards(const Location& where);

}  // namespace deckle
