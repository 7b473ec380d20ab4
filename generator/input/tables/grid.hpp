#pragma once

#include "core/diagnostic.hpp"
#include "input/tables/record.hpp"

namespace deckle {

/// What a workbook knows of a cell, beyond the text that it shows.
struct TypedCell {
  enum class Fault { none, error, no_result };

  std::size_t column = 0;
  /// A number, a flag, or text with markup.
  Value value{};
  Fault fault = Fault::none;
};

struct GridRow {
  /// As a spreadsheet numbers it, and in a text file the line that it starts on.
  std::size_t number = 0;
  int line = 0;
  /// Trimmed, and without the empty ones at the end.
  Names cells;
  /// Counting those too.
  std::size_t width = 0;
  /// In the order of their columns. The other cells are read from their text.
  std::vector<TypedCell> typed{};
  /// Some cell is merged over this row and the one above, and no further.
  bool joins_row_above = false;
};

/// The cells of a CSV file, or of one sheet of a workbook.
struct Grid {
  SourcePtr source;
  /// Empty rows are left out.
  std::vector<GridRow> rows{};
  char separator = ',';
  /// Set for a workbook.
  std::optional<std::string> sheet{};

  /// For messages: "row 7", or "row 7 of the sheet 'Units'".
  [[nodiscard]] std::string name_of(const GridRow& row) const;
  /// For messages: "row 7, column 'Cost'", or "cell C7 of the sheet 'Units'".
  [[nodiscard]] std::string name_of(const GridRow& row, std::size_t column, std::string_view heading) const;
};

/// Finds the header, below any title, and gives a record for each row under it. `columns` stands in for a header.
/// Whatever could be read in two ways is an Error that names the row.
std::vector<Record> read_grid(Grid grid, const Names& columns, Diagnostics& notes);

/// A cell's text without the spaces around it, invisible ones included.
std::string_view without_padding(std::string_view text);

Error too_many_rows(const Location& where);
Error too_many_cells(const Location& where);

}  // namespace deckle
