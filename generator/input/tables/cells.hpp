#pragma once

#include "core/value.hpp"
#include "input/tables/csv.hpp"

namespace deckle {

/// The name by which a column is reached: "Mana Cost" is `mana_cost`. Empty if the heading has no letter or digit.
std::string column_name(std::string_view heading);

/// The values of `rows`, a list for each, with an entry for each of `columns`. Numbers and flags keep their
/// spelling. Whether "1,500" is a thousand and a half or one and a half follows from the rest of the file, and
/// is an Error if nothing there tells.
std::vector<List> read_cells(const std::vector<CsvRow>& rows, const Names& columns, char separator,
                             const SourcePtr& source);

}  // namespace deckle
