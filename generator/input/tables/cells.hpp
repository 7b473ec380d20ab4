#pragma once

#include "input/tables/grid.hpp"

namespace deckle {

/// The values of the grid's rows, a list for each, with an entry for each of `columns`. Numbers and flags keep their
/// spelling. Whether the text "1,500" is a thousand and a half or one and a half follows from the rest of the file,
/// and is an Error if nothing there tells.
std::vector<List> read_cells(const Grid& grid, const Names& columns);

/// Without what a spreadsheet put around it to keep it from being a formula or losing its zeros.
std::string_view unguarded(std::string_view cell);

/// Reports the formulas in a workbook's row that gave no value.
void check_formulas(const Grid& grid, const GridRow& row, Diagnostics& problems);

}  // namespace deckle
