#pragma once

#include "deck/deck.hpp"
#include "input/keys.hpp"
#include "input/tables/table.hpp"

namespace deckle {

/// `from`, which gave `file`, and the keys beside it.
FileSource read_file_source(const Expr& file, const Keys& keys);

Table read_table(const FileSource& source, Warnings allowed, const Scope& scope, Tables& tables);

/// An entry of `lookups`: a map from each row's key to its fields.
Value read_lookup(const Node::Entry& entry, Warnings allowed, const Scope& scope, Tables& tables,
                  Diagnostics& problems);

}  // namespace deckle
