#pragma once

#include <string>
#include <vector>

#include "core/diagnostic.hpp"

namespace deckle {

struct CsvRow {
  /// As a spreadsheet numbers it, and the line that it starts on.
  std::size_t number = 0;
  int line = 0;
  /// Trimmed, and without the empty ones at the end.
  Names cells;
  /// Counting those too.
  std::size_t width = 0;
};

struct Csv {
  char separator = ',';
  /// Empty rows are left out.
  std::vector<CsvRow> rows;
};

/// Splits a file into cells. The separator is the one that a `sep=` line names, or else whichever of comma,
/// semicolon and tab makes a table of it; if two do equally well, that is an Error.
Csv parse_csv(const SourcePtr& source);

Error too_many_cells(const Location& where);

/// One line of a CSV file. No cell will be taken for a formula.
std::string csv_line(const Names& cells);

}  // namespace deckle
