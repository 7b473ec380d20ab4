#include "input/tables/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/wording.hpp"
#include "input/tables/cells.hpp"
#include "input/tables/headings.hpp"

namespace deckle {
namespace {

std::size_t filled(const GridRow& row) {
  return row.cells.size() - static_cast<std::size_t>(std::ranges::count(row.cells, ""));
}

class TableReader {
 public:
  TableReader(Grid grid, Names columns) : grid_(std::move(grid)), headings_(std::move(columns)) {}

  std::vector<Record> read(Diagnostics& notes) {
    std::vector<GridRow>& rows = grid_.rows;
    if (rows.empty()) {
      throw Error({grid_.source},
                  grid_.sheet ? fmt::format("the sheet {} is empty", quote(*grid_.sheet)) : "this file is empty",
                  "it needs a row of column names, and then a row for each card");
    }
    const bool has_header = headings_.empty();
    const GridRow header = has_header ? take_header() : GridRow{0, 0, headings_};
    headings_ = header.cells;
    name_columns(header);
    const Names header_names = mapped(headings_, column_name);
    // The header comes again where files were joined, or where a file has one in spite of `columns`.
    std::erase_if(rows,
                  [&](const GridRow& row) { return std::ranges::equal(row.cells, header_names, {}, column_name); });
    if (rows.size() * names_.size() > limits::cells) throw too_many_cells({grid_.source});
    Diagnostics problems;
    for (auto row = rows.begin(); row != rows.end() && problems.all().size() < 20; ++row) {
      problems.attempt([&] { check_shape(*row, has_header); });
    }
    problems.throw_if_errors();
    // What is left beyond the named columns is a number whose format hides it.
    for (GridRow& row : rows) {
      if (row.cells.size() > names_.size()) row.cells.resize(names_.size());
      std::erase_if(row.typed, [&](const TypedCell& cell) { return cell.column >= names_.size(); });
    }
    std::vector<List> values = read_cells(grid_, headings_);
    check_last_row(values);
    if (has_header) note_units(values, notes);

    const std::string file = grid_.source->path.filename().string() + (grid_.sheet ? " " + *grid_.sheet : "");
    std::vector<Record> records;
    records.reserve(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      Record& record = records.emplace_back(Record{{}, fmt::format("{} row {}", file, rows[row].number)});
      record.fields.reserve(names_.size());
      for (std::size_t column = 0; column < names_.size(); ++column) {
        if (!names_[column].empty()) record.fields.set(names_[column], std::move(values[row][column]));
      }
      for (const auto& [alias, name] : aliases_) record.fields.add_alias(alias, name);
    }
    return records;
  }

 private:
  [[nodiscard]] Error fault(const GridRow& row, const std::string& what, std::string hint) const {
    return {{grid_.source, row.line, 1},
            row.number == 0 ? "'columns' " + what : grid_.name_of(row) + " " + what,
            std::move(hint)};
  }

  /// The header is the first row that is not mostly empty; what is above it is a title.
  GridRow take_header() {
    std::vector<GridRow>& rows = grid_.rows;
    std::vector<std::size_t> counts = mapped(rows, filled);
    // The middle row, not the fullest: a row with a stray separator must not make a title of the header.
    std::nth_element(counts.begin(), counts.begin() + std::ssize(counts) / 2, counts.end());
    const std::size_t usual = counts[counts.size() / 2];
    auto found = std::find_if(rows.begin(), rows.end(), [&](const GridRow& row) { return 2 * filled(row) > usual; });
    // Of a header in two tiers, the lower one tells the columns apart.
    if (found + 1 != rows.end() && found[1].joins_row_above && found[1].number == found->number + 1) ++found;
    GridRow header = *found;
    rows.erase(rows.begin(), found + 1);
    for (const std::string& cell : header.cells) {
      if (!parse_number(cell)) continue;
      throw Error({{{grid_.source, header.line, 1},
                    fmt::format("{} should name the columns, but holds the number {}", grid_.name_of(header), cell),
                    "add a header row, or name the columns in the deck with 'columns:'",
                    Severity::error,
                    std::string(no_header_cause)}});
    }
    return header;
  }

  void name_columns(const GridRow& header) {
    Diagnostics problems;
    check_formulas(grid_, header, problems);
    problems.throw_if_errors();
    Map seen;
    for (const std::string& heading : header.cells) {
      std::string& name = names_.emplace_back(column_name(heading));
      if (std::string alias = column_alias(heading); alias != name) aliases_.emplace_back(std::move(alias), name);
      if (heading.empty()) continue;
      if (name.empty()) name = fmt::format("column_{}", names_.size());
      if (const Value* other = seen.find(name)) {
        throw fault(header,
                    fmt::format("has two columns, {} and {}, that would both be ${}", quote(other->to_text()),
                                quote(heading), name),
                    "rename one");
      }
      seen.set(name, Value(heading));
    }
  }

  void check_shape(const GridRow& row, bool has_header) const {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (row.cells[column].empty() || (column < names_.size() && !names_[column].empty())) continue;
      if (grid_.sheet) {
        throw Error({grid_.source},
                    fmt::format("{} has {}, in a column with no name", grid_.name_of(row, column, ""),
                                quote(row.cells[column])),
                    has_header ? "give the column a heading, or clear the cell" : "name the column under 'columns'");
      }
      throw fault(row, fmt::format("has {} in column {}, which has no name", quote(row.cells[column]), column + 1),
                  fmt::format("if a cell holds a separator, put that cell in quotes; or else name the column {}",
                              has_header ? "in the header, and remove any title above it" : "under 'columns'"));
    }
    if (!grid_.sheet && row.width == 1 && names_.size() > 2) {
      throw fault(row, fmt::format("has 1 cell where the table has {}", names_.size()),
                  "remove a note or comment; put a cell that has a line break in quotes");
    }
  }

  /// A first row that has nothing but words, and those only above numbers, is more likely part of the header.
  void note_units(const std::vector<List>& values, Diagnostics& notes) const {
    if (values.size() < 2 || filled(grid_.rows[0]) == names_.size()) return;
    const GridRow& first = grid_.rows[0];
    for (std::size_t column = 0; column < first.cells.size(); ++column) {
      if (first.cells[column].empty()) continue;
      const auto is_number = [&](const List& row) { return row[column].number() != nullptr; };
      const auto fits = [&](const List& row) { return is_number(row) || row[column].to_text().empty(); };
      if (is_number(values[0]) || std::none_of(values.begin(), values.end(), is_number) ||
          !std::all_of(values.begin() + 1, values.end(), fits)) {
        return;
      }
    }
    notes.add({{grid_.source, first.line, 1},
               grid_.name_of(first) + " was read as a card, but looks like the units of the columns",
               "remove it; if it is a card, move it down a row",
               Severity::note});
  }

  /// A total or a footnote under the table would be printed as a card.
  void check_last_row(const std::vector<List>& values) const {
    const std::vector<GridRow>& rows = grid_.rows;
    if (rows.size() < 2) return;
    const GridRow& last = rows.back();
    const bool set_apart = last.number > rows[rows.size() - 2].number + 1;
    if (set_apart && filled(last) == 1 &&
        std::all_of(rows.begin(), rows.end() - 1, [](const GridRow& row) { return filled(row) > 1; })) {
      throw fault(last, "looks like a note under the table, not a card",
                  "remove it; if it is a card, remove the empty row above it");
    }
    const Names words{"total", "totals", "sum", "grand_total", "summe", "gesamt", "totaal"};
    const std::string first = column_name(*std::ranges::find_if(last.cells, [](auto& cell) { return !cell.empty(); }));
    if (!has(words, first)) return;
    bool adds_up = filled(last) == 1;
    for (std::size_t column = 0; column < names_.size(); ++column) {
      const auto amount = [&](const List& row) { return row[column].number() ? *row[column].number() : 0; };
      const double sum = sum_of(std::span(values).first(rows.size() - 1), amount);
      const double* total = values.back()[column].number();
      adds_up = adds_up || (total && std::abs(*total - sum) < 0.01);
    }
    if (adds_up) throw fault(last, "looks like a total, not a card", "remove it; if it is a card, move it up a row");
  }

  Grid grid_;
  Names headings_;
  /// Empty for a column with no heading.
  Names names_;
  /// Each with the name that it stands for.
  std::vector<std::pair<std::string, std::string>> aliases_;
};

}  // namespace

std::string Grid::name_of(const GridRow& row) const {
  return fmt::format("row {}{}", row.number, sheet ? " of the sheet " + quote(*sheet) : "");
}

std::string Grid::name_of(const GridRow& row, std::size_t column, std::string_view heading) const {
  if (!sheet) return fmt::format("row {}, column {}", row.number, quote(heading));
  return fmt::format("cell {}{} of the sheet {}", column_letters(column), row.number, quote(*sheet));
}

std::vector<Record> read_grid(Grid grid, const Names& columns, Diagnostics& notes) {
  return TableReader(std::move(grid), columns).read(notes);
}

std::string_view without_padding(std::string_view text) {
  for (std::size_t size = std::string_view::npos; size != text.size();) {
    size = text.size();
    text = trim(text);
    if (text.empty() || (static_cast<unsigned char>(text.front() | text.back()) < 0x80)) break;
    for (const std::string_view invisible : {"\u00A0", "\u200B", "\uFEFF"}) {
      if (text.starts_with(invisible)) text.remove_prefix(invisible.size());
      if (text.ends_with(invisible)) text.remove_suffix(invisible.size());
    }
  }
  return text;
}

Error too_many_rows(const Location& where) {
  return {where, over_limit("this file is", limits::rows, "rows"), "remove the rows that the deck does not need"};
}

Error too_many_cells(const Location& where) {
  return {where, over_limit("this file is", limits::cells, "cells"),
          "remove the rows and columns that the deck does not need"};
}

}  // namespace deckle
