#include "input/tables/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/tables/cells.hpp"
#include "input/tables/header.hpp"
#include "input/tables/headings.hpp"
#include "input/tables/odd_rows.hpp"

namespace deckle {
namespace {

/// "row 3", or "rows 3, 4 and 6".
std::string named_all(std::string_view noun, const Names& names) {
  return fmt::format("{}{} {}", noun, names.size() == 1 ? "" : "s", enumerate(names, "and"));
}

std::string of_the_sheet(const Grid& grid) { return grid.sheet ? " of the sheet " + quote(*grid.sheet) : ""; }

class TableReader {
 public:
  TableReader(Grid grid, const GridRules& rules, Diagnostics& doubts)
      : grid_(std::move(grid)), rules_(rules), doubts_(doubts), table_{grid_.source, grid_.sheet.value_or("")} {}

  Table read() && {
    std::vector<GridRow>& rows = grid_.rows;
    drop_unticked_rows(grid_);
    if (rows.empty()) {
      throw Error({grid_.source},
                  grid_.sheet ? fmt::format("the sheet {} is empty", quote(*grid_.sheet)) : "this file is empty",
                  "it needs a row of column names, and then a row for each card");
    }
    header_ = {0, 0, rules_.columns, rules_.columns.size()};
    if (rules_.columns.empty()) {
      Header found = take_header(grid_);
      if (found.is_in_doubt) table_.doubtful_header = found.row.number;
      header_ = std::move(found.row);
    }
    name_columns();
    const Names header_names = mapped(header_.cells, column_name);
    // The header comes again where files were joined, or where a file has one in spite of `columns`.
    std::erase_if(rows, [&](const GridRow& row) {
      return header_.filled() > 0 && std::ranges::equal(row.cells, header_names, {}, column_name);
    });
    check_widths();
    const Names scratch_rows = drop_scratch_rows();
    mark_odd_rows(grid_, names_.size());
    leave_out_odd_rows();
    name_by_letter(scratch_rows);
    if (rows.size() * names_.size() > limits::cells) throw too_many_cells({grid_.source});
    // What is left beyond the named columns is a number whose format hides it.
    for (GridRow& row : rows) {
      if (row.cells.size() > names_.size()) row.cells.resize(names_.size());
      std::erase_if(row.typed, [&](const TypedCell& cell) { return cell.column >= names_.size(); });
    }
    header_.cells.resize(names_.size());
    std::vector<List> values = read_cells(grid_, header_.cells, rules_.decimal, doubts_);
    table_.records.reserve(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row)
      table_.records.push_back(record_of(rows[row], std::move(values[row])));
    for (const std::size_t column : grid_.hidden_columns) {
      if (is_named(column)) table_.hidden.push_back(names_[column]);
    }
    table_.columns = names_;
    table_.separator = grid_.sheet ? '\0' : grid_.separator;
    table_.header_line = header_.line;
    return std::move(table_);
  }

 private:
  [[nodiscard]] Diagnostic fault(const GridRow& row, const std::string& what, std::string hint) const {
    return {{grid_.source, row.line, 1},
            row.number == 0 ? "'columns' " + what : grid_.name_of(row) + " " + what,
            std::move(hint)};
  }

  [[nodiscard]] bool is_named(std::size_t column) const { return column < names_.size() && !names_[column].empty(); }

  [[nodiscard]] Record record_of(const GridRow& row, List values) const {
    Record record{{}, fmt::format("{} row {}", file_, row.number), {}, row.oddity, row.line};
    record.fields.reserve(values.size());
    for (std::size_t column = 0; column < values.size(); ++column) {
      if (is_named(column)) record.fields.set(names_[column], std::move(values[column]));
    }
    for (const auto& [alias, name] : aliases_) record.fields.add_alias(alias, name);
    return record;
  }

  /// Gives the column this name, with a number after it if another has it.
  void give_name(std::size_t column, const std::string& name) {
    names_.resize(std::max(names_.size(), column + 1));
    std::string& own = names_[column] = name;
    for (std::size_t& number = repeats_[name]; table_.headings.find(own);)
      own = fmt::format("{}_{}", name, ++number + 1);
    table_.headings.set(own, Value(std::string(header_.cell(column))));
  }

  void name_columns() {
    Diagnostics problems;
    check_formulas(grid_, header_, problems);
    for (const TypedCell& cell : header_.typed) {
      if (cell.fault == TypedCell::Fault::error)
        problems.add(fault(header_, "has the error " + quote(header_.cells[cell.column]) + " for a heading",
                           "mend its formula"));
    }
    problems.throw_if_errors();
    names_.resize(header_.cells.size());
    for (std::size_t column = 0; column < names_.size(); ++column) {
      const std::string& heading = header_.cells[column];
      if (heading.empty()) continue;
      std::string name = column_name(heading);
      if (std::string alias = column_alias(heading); alias != name) aliases_.emplace_back(std::move(alias), name);
      if (name.empty()) name = fmt::format("column_{}", column + 1);
      give_name(column, name);
      if (names_[column] == name) continue;
      Diagnostic problem =
          fault(header_,
                fmt::format("has two columns, {} and {}, that would both be ${}",
                            quote(table_.headings.find(name)->to_text()), quote(heading), name),
                fmt::format("rename one; with allow: [same-heading], the second is ${}", names_[column]));
      problem.name = Warning::same_heading;
      doubts_.add(std::move(problem));
    }
  }

  /// A text file's row that is longer than its header has a separator astray, unless all are alike and none reads so.
  void check_widths() const {
    const std::vector<GridRow>& rows = grid_.rows;
    const auto is_alike = [&](const GridRow& row) {
      return row.width == rows.front().width && (header_.is_spaced || !row.is_spaced);
    };
    if (grid_.sheet || header_.filled() == 0 || (rows.size() > 1 && std::ranges::all_of(rows, is_alike))) return;
    std::optional<Diagnostic> first;
    Names others;
    for (const GridRow& row : rows) {
      std::size_t column = row.width > header_.width ? 0 : row.cells.size();
      while (column < row.cells.size() && (row.cells[column].empty() || is_named(column))) ++column;
      if (column == row.cells.size()) continue;
      if (first) others.push_back(std::to_string(row.number));
      if (first) continue;
      first = fault(
          row, fmt::format("has {} in column {}, which has no name", quote(row.cells[column]), column + 1),
          fmt::format("if a cell holds a separator, put that cell in quotes; or else name the column {}",
                      rules_.columns.empty() ? "in the header, and remove any title above it" : "under 'columns'"));
    }
    if (!others.empty()) first->message += "; so it is in " + named_all("row", others);
    if (first) throw Error({*first});
  }

  /// Removes the rows that have nothing under any heading, and gives their numbers.
  Names drop_scratch_rows() {
    Names dropped;
    if (header_.filled() == 0) return dropped;
    std::erase_if(grid_.rows, [&](const GridRow& row) {
      for (std::size_t column = 0; column < names_.size(); ++column) {
        if (is_named(column) && !row.cell(column).empty()) return false;
      }
      dropped.push_back(std::to_string(row.number));
      return true;
    });
    return dropped;
  }

  /// Those that are not to be skipped stay, unless they cannot be cards.
  void leave_out_odd_rows() {
    Diagnostics problems;
    std::erase_if(grid_.rows, [&](const GridRow& row) {
      if (!row.oddity) return false;
      if (std::ranges::count(rules_.skip, *row.oddity) > 0) {
        table_.skipped.push_back(record_of(row, mapped<Value>(row.cells, std::identity())));
        return true;
      }
      if (row.oddity < OddRow::notes || problems.all().size() == most_problems) return false;
      const bool is_lone = !grid_.sheet && row.width == 1 && names_.size() > 2;
      problems.add(
          fault(row,
                is_lone                       ? fmt::format("has 1 cell where the table has {}", names_.size())
                : row.oddity == OddRow::total ? "looks like a total, not a card"
                                              : "looks like a note under the table, not a card",
                fmt::format("remove it, or put skip: {} beside 'from'; {}", name_of(*row.oddity, odd_row_names),
                            is_lone ? "a cell that has a line break needs quotes"
                                    : "if it is a card, move it up among the others")));
      return false;
    });
    doubts_.add_all(problems.all());
  }

  void name_by_letter(const Names& scratch_rows) {
    std::set<std::size_t> unnamed;
    for (const GridRow& row : grid_.rows) {
      for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (!is_named(column) && !row.cells[column].empty()) unnamed.insert(column);
      }
    }
    for (const std::size_t column : unnamed) give_name(column, "column_" + lower(column_letters(column)));
    Names parts;
    const std::string of_sheet = of_the_sheet(grid_);
    if (!unnamed.empty()) {
      parts.push_back(
          fmt::format("{}{} {} no heading, so {} called {}", named_all("column", mapped(unnamed, column_letters)),
                      of_sheet, unnamed.size() == 1 ? "has" : "have", unnamed.size() == 1 ? "it is" : "they are",
                      enumerate(mapped(unnamed, [&](std::size_t column) { return names_[column]; }), "and")));
    }
    if (!scratch_rows.empty())
      parts.push_back(fmt::format("nothing stands under a heading in {}{}, so no card is made there",
                                  named_all("row", scratch_rows), of_sheet));
    if (parts.empty() || header_.filled() == 0) return;
    doubts_.add({{grid_.source, header_.line, 1},
                 join(parts, "; "),
                 "to name a column yourself, give it a heading",
                 Severity::note});
  }

  Grid grid_;
  const GridRules& rules_;
  Diagnostics& doubts_;
  Table table_;
  std::string file_ = grid_.source->path.filename().string() + (grid_.sheet ? " " + *grid_.sheet : "");
  GridRow header_;
  /// Empty for a column that has neither a heading nor anything in it.
  Names names_;
  /// How many columns have had to do without each name.
  std::unordered_map<std::string, std::size_t> repeats_;
  /// Each with the name that it stands for.
  std::vector<std::pair<std::string, std::string>> aliases_;
};

}  // namespace

std::size_t GridRow::filled() const {
  return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, std::string_view()));
}

std::string Grid::name_of(const GridRow& row) const { return fmt::format("row {}{}", row.number, of_the_sheet(*this)); }

std::string Grid::name_of(const GridRow& row, std::size_t column, std::string_view heading) const {
  if (!sheet)
    return fmt::format("row {}, column {}", row.number, heading.empty() ? column_letters(column) : quote(heading));
  return fmt::format("cell {}{}{}", column_letters(column), row.number, of_the_sheet(*this));
}

Table read_grid(Grid grid, const GridRules& rules, Diagnostics& doubts) {
  return TableReader(std::move(grid), rules, doubts).read();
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
