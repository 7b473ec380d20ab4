#pragma once

#include "input/tables/grid.hpp"

namespace deckle {

/// Of one kind in one table. More would only repeat the complaint.
inline constexpr std::size_t most_problems = 20;

/// The values of the grid's rows, a list for each, with an entry for each of `headings`. Numbers and flags keep their
/// spelling. Without `decimal`, the rest of the file says whether "1,500" is a thousand and a half or one and a half.
/// `doubts` is told if nothing there does, and of each formula's error, which gives empty text.
std::vector<List> read_cells(const Grid& grid, const Names& headings, std::optional<char> decimal, Diagnostics& doubts);

/// As spreadsheets write a checkbox in the commoner languages.
std::optional<bool> flag_in(std::string_view cell);

/// The cell's number, by whichever decimal mark gives one.
std::optional<double> number_in(const GridRow& row, std::size_t column);
inline bool holds_number(const GridRow& row, std::size_t column) { return number_in(row, column).has_value(); }

/// Without what a spreadsheet put around it to keep it from being a formula or losing its zeros.
std::string_view unguarded(std::string_view cell);

/// Reports the formulas in a workbook's row that have no stored result.
void check_formulas(const Grid& grid, const GridRow& row, Diagnostics& problems);

}  // namespace deckle
