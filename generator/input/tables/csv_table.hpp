#pragma once

#include "core/strings.hpp"
#include "input/tables/table.hpp"

namespace deckle {

/// Finds the header of a CSV file, below any title, and gives a record for each row under it. Whatever could
/// be read in two ways is an Error that names the row.
std::vector<Record> read_csv_table(const SourcePtr& source, const Names& columns);

}  // namespace deckle
