#pragma once

#include "input/tables/grid.hpp"

namespace deckle {

/// Splits a file into cells. The separator is the one that a `sep=` line names, or else whichever of comma,
/// semicolon and tab makes a table of it; if two do equally well, that is an Error.
Grid parse_csv(const SourcePtr& source);

/// One line of a CSV file. No cell will be taken for a formula.
std::string csv_line(const Names& cells, char separator = ',');

}  // namespace deckle
