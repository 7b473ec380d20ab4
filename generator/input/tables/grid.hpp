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
  /// In a text file: a space follows one of its separators, as it would a comma in a sentence.
  bool is_spaced = false;
  std::optional<OddRow> oddity{};

  [[nodiscard]] std::size_t filled() const;
  /// Empty beyond its last cell.
  [[nodiscard]] std::string_view cell(std::size_t column) const {
    return column < cells.size() ? cells[column] : std::string_view();
  }
};

/// The cells of a CSV file, or of one sheet of a workbook.
struct Grid {
  SourcePtr source;
  /// Empty rows are left out.
  std::vector<GridRow> rows{};
  char separator = ',';
  /// Set for a workbook.
  std::optional<std::string> sheet{};
  /// Rising.
  std::vector<std::size_t> hidden_columns{};

  /// For messages: "row 7", or "row 7 of the sheet 'Units'".
  [[nodiscard]] std::string name_of(const GridRow& row) const;
  /// For messages: "row 7, column 'Cost'", or "cell C7 of the sheet 'Units'".
  [[nodiscard]] std::string name_of(const GridRow& row, std::size_t column, std::string_view heading) const;
};

inline constexpr std::array<std::string_view, 2> decimal_names{"point", "comma"};

/// What a deck says about reading a grid.
struct GridRules {
  /// The names of the columns, where there is no header. An empty one leaves its column unnamed.
  Names columns{};
  std::vector<OddRow> skip{};
  /// A point or a comma.
  std::optional<char> decimal{};
};

/// Finds the header, below any title, and gives a record for each row under it. Whatever could be read in two ways is
/// reported with its row: to `doubts` if reading can go on, and else as an Error.
Table read_grid(Grid grid, const GridRules& rules, Diagnostics& doubts);

/// A cell's text without the spaces around it, invisible ones included.
std::string_view without_padding(std::string_view text);

Error too_many_rows(const Location& where);
Error too_many_cells(const Location& where);

}  // namespace deckle
