#pragma once

#include <map>

#include "input/tables/grid.hpp"

namespace deckle {

/// Splits a file into cells. The separator is the one that a `sep=` line names, or else whichever of comma,
/// semicolon and tab makes a table of it; if two do equally well, that is an Error.
Grid parse_csv(const SourcePtr& source);

/// A cell as it stands in the text of a CSV file.
struct CsvCell {
  std::size_t start = 0;
  std::size_t end = 0;
  std::string text;
};

/// Every row's cells, by the line that it starts on.
std::map<int, std::vector<CsvCell>> csv_cells(const SourcePtr& source, char separator);

/// One line of a CSV file. No cell will be taken for a formula.
std::string csv_line(const Names& cells, char separator = ',');

}  // namespace deckle
