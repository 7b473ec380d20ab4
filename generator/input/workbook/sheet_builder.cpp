#include "input/workbook/sheet_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

std::string plain_text(const RichText& text) { return std::string(without_padding(sum_of(text, &TextRun::text))); }

/// A lone carriage return or vertical tab breaks a line too.
void use_plain_line_ends(RichText& text) {
  char previous = 0;
  for (TextRun& run : text) {
    std::size_t size = 0;
    for (const char c : run.text) {
      if (std::exchange(previous, c) != '\r' || (c != '\n' && c != '\r'))
        run.text[size++] = c == '\r' || c == '\v' ? '\n' : c;
    }
    run.text.resize(size);
  }
}

/// `kept` are the styles that mean something in the cell's column.
void add_to_row(GridRow& row, std::size_t column, const SheetCell& cell, Effects kept, const Names& icons) {
  row.cells.resize(row.width = column + 1);
  const std::string& shown = row.cells.back() = plain_text(cell.text);
  if (cell.fault != TypedCell::Fault::none) {
    if (shown.empty()) row.cells.back().push_back('#');
    row.typed.push_back({column, {}, cell.fault});
  } else if (cell.value.number()) {
    row.typed.push_back({column, Value::spelled(*cell.value.number(), shown)});
  } else if (cell.value.flag()) {
    row.typed.push_back({column, Value::spelled(*cell.value.flag(), shown)});
  } else if (auto markup = to_markup(cell.text, kept, icons)) {
    row.typed.push_back({column, Value(std::move(*markup))});
  }
}

}  // namespace

bool SheetCell::is_blank() const {
  return value.is_nil() && fault == TypedCell::Fault::none &&
         std::all_of(text.begin(), text.end(), [](const TextRun& run) { return without_padding(run.text).empty(); });
}

void SheetBuilder::add(CellPlace place, SheetCell cell) {
  if (cell.is_blank()) return;
  if (place.column >= limits::columns) throw package_.too_large(counted(limits::columns, "column"));
  use_plain_line_ends(cell.text);
  spend(cell);
  cells_.push_back({place, std::move(cell), place});
}

void SheetBuilder::merge(CellPlace first, CellPlace last) {
  if (merges_.size() == limits::cells) throw too_many_cells({package_.source()});
  if (last.row >= first.row && last.column >= first.column && last != first) merges_.emplace_back(first, last);
}

void SheetBuilder::hide_rows(std::size_t first, std::size_t last) {
  if (hidden_rows_.empty() || hidden_rows_.back().second + 1 != first) hidden_rows_.emplace_back(first, last);
  hidden_rows_.back().second = last;
  if (hidden_rows_.size() > limits::rows) throw too_many_rows({package_.source()});
}

void SheetBuilder::hide_columns(std::size_t first, std::size_t last) {
  hidden_columns_.resize(limits::columns);
  const auto at = [&](std::size_t column) {
    return hidden_columns_.begin() + static_cast<std::ptrdiff_t>(std::min(column, limits::columns));
  };
  if (first <= last) std::fill(at(first), at(last + 1), true);
}

void SheetBuilder::mark_hidden(Grid& grid) {
  const auto each_row_in = [&](Ranges& ranges, const auto& change) {
    std::ranges::sort(ranges);
    auto range = ranges.begin();
    for (GridRow& row : grid.rows) {
      while (range != ranges.end() && range->second < row.number - 1) ++range;
      if (range != ranges.end() && range->first < row.number && row.oddity != OddRow::struck) change(row);
    }
  };
  each_row_in(hidden_rows_, [](GridRow& row) { row.oddity = OddRow::hidden; });
  each_row_in(filtered_, [](GridRow& row) { row.oddity.reset(); });
  for (std::size_t column = 0; column < hidden_columns_.size(); ++column) {
    if (hidden_columns_[column]) grid.hidden_columns.push_back(column);
  }
}

void SheetBuilder::spend(const SheetCell& cell) {
  cells_spent_ += std::max<std::size_t>(cell.text.size(), 1);
  if (cells_spent_ > limits::cells) throw too_many_cells({package_.source()});
  for (const TextRun& run : cell.text) spend_text(bytes_spent_, run.text.size(), package_);
}

std::vector<SheetBuilder::Row> SheetBuilder::sorted_rows() {
  const auto earlier = [](const Placed& a, const Placed& b) { return a.place < b.place; };
  if (!std::is_sorted(cells_.begin(), cells_.end(), earlier)) std::sort(cells_.begin(), cells_.end(), earlier);
  for (const auto& [first, last] : merges_) {
    const auto cell = std::lower_bound(cells_.begin(), cells_.end(), Placed{first, {}, {}}, earlier);
    if (cell != cells_.end() && cell->place == first) cell->last = last;
  }
  std::vector<Row> rows;
  for (Placed& cell : std::exchange(cells_, {})) {
    if (rows.empty() || rows.back().back().place.row != cell.place.row) rows.emplace_back();
    if (rows.size() > limits::rows) throw too_many_rows({package_.source()});
    if (!rows.back().empty() && rows.back().back().place == cell.place) throw package_.damaged("it has a cell twice");
    rows.back().push_back(std::move(cell));
  }
  return rows;
}

/// A merged cell counts in each of its rows that has anything else, and hides whatever it covers.
void SheetBuilder::apply_merges(std::vector<Row>& rows) {
  Row from_above;
  for (Row& row : rows) {
    const std::size_t number = row.front().place.row;
    std::erase_if(from_above, [&](const Placed& cell) { return cell.last.row < number; });
    for (const Placed& cell : from_above) spend(cell.cell);
    Row all = std::exchange(from_above, {});
    std::move(row.begin(), row.end(), std::back_inserter(all));
    std::ranges::stable_sort(all, {}, [](const Placed& cell) { return cell.place.column; });
    row.clear();
    for (Placed& cell : all) {
      if (!row.empty() && row.back().last.column >= cell.place.column) continue;
      if (cell.last.row > number) from_above.push_back(cell);
      row.push_back(std::move(cell));
    }
    if (std::all_of(row.begin(), row.end(), [&](const Placed& cell) { return cell.place.row < number; })) row.clear();
  }
  std::erase_if(rows, [](const Row& row) { return row.empty(); });
}

Grid SheetBuilder::finish(const Names& icons, Diagnostics& notes) && {
  std::vector<Row> rows = sorted_rows();
  if (!merges_.empty()) apply_merges(rows);
  // One cell that is merged across most of the table is a title, or the heading of a section.
  const std::size_t fullest = most_of(rows, [](const Row& row) { return row.size(); });
  std::erase_if(rows, [&](const Row& row) {
    const std::size_t span = row[0].last.column - row[0].place.column + 1;
    return row.size() == 1 && fullest > 1 && span > 1 && 2 * span > fullest;
  });

  // A style on whole cells, as on a column of names, is the look of the sheet. It is meant for the card only in a
  // column that also has it on single words. A line through a cell is never a mere look.
  std::vector<Effects> kept;
  std::size_t area = 0;
  for (const Row& row : rows) {
    const std::size_t width = row.back().place.column + 1;
    if ((area += width) > limits::cells) throw too_many_cells({package_.source()});
    kept.resize(std::max(kept.size(), width));
    for (const Placed& placed : row) {
      const auto [some, all] = effects_in(placed.cell.text);
      kept[placed.place.column] |= some & ~all;
    }
  }

  Grid grid{package_.source(), {}, ',', name_};
  for (Row& row : rows) {
    GridRow& result = grid.rows.emplace_back();
    for (const Placed& placed : row) result.number = std::max(result.number, placed.place.row + 1);
    constexpr Effects strike = bit_of(Effect::strike);
    const auto is_struck = [](const Placed& placed) { return (effects_in(placed.cell.text).second & strike) != 0; };
    const auto may_be_struck = [&](const Placed& placed) { return is_struck(placed) || placed.cell.value.flag(); };
    if (std::ranges::all_of(row, may_be_struck) && std::ranges::any_of(row, is_struck)) result.oddity = OddRow::struck;
    for (const Placed& placed : std::exchange(row, {})) {
      const Effects own = kept[placed.place.column];
      add_to_row(result, placed.place.column, placed.cell, result.oddity ? own & ~strike : own | strike, icons);
      if (placed.place.row + 1 == placed.last.row && placed.last.row + 1 == result.number)
        result.joins_row_above = true;
    }
  }
  // A number's format can hide it, as is often done with the zeros of formulas that are filled far down.
  std::erase_if(grid.rows, [](const GridRow& row) { return std::ranges::all_of(row.cells, &std::string::empty); });
  mark_hidden(grid);
  if (picture_) {
    notes.add({{grid.source},
               grid.name_of({picture_->row + 1, 0, {}}, picture_->column, "") +
                   " holds a picture, and such cells were read as empty",
               "save each picture as a file, and type its name in the cell",
               Severity::note});
  }
  return grid;
}

void spend_text(std::size_t& spent, std::size_t bytes, const Package& package) {
  spent += bytes;
  if (spent > limits::csv_bytes)
    throw package.too_large(fmt::format("{} MB of text", limits::csv_bytes / limits::megabyte));
}

}  // namespace deckle
