#pragma once

#include "deck/deck.hpp"
#include "deck/row_doubts.hpp"
#include "input/tables/table.hpp"

namespace deckle {

/// What a group's source gives, before copies and fields.
struct Row {
  /// The last part of the id, less the copy number.
  std::string key;
  Map fields;
  /// For messages: "cards.csv row 7", or empty.
  std::string label;
  std::shared_ptr<const Names> yes_no_fields{};
  std::size_t record = 0;
};

/// The rows of `count`, `each`, `cards` or `from` that pass the group's `where`. Warnings go to `problems` too.
std::vector<Row> read_rows(const Deck& deck, const Set& set, const Group& group, Lua& lua, Tables& tables,
                           RowDoubts& doubts, Diagnostics& problems);

/// A hash of a row's data, in which the order of its columns does not count.
std::string source_hash(const Map& fields);

Error too_many_cards(const Location& where);

}  // namespace deckle
