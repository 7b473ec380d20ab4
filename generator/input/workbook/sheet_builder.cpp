#include "input/workbook/sheet_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

std::string plain_text(const RichText& text) { return std::string(without_padding(sum_of(text, &TextRun::text))); }

/// `kept` are the styles that mean something in the cell's column.
void add_to_row(GridRow& row, std::size_t column, const SheetCell& cell, Emphasis kept, const Names& icons) {
  row.cells.resize(row.width = column + 1);
  const std::string& shown = row.cells.back() = plain_text(cell.text);
  if (cell.fault != TypedCell::Fault::none) {
    if (shown.empty()) row.cells.back().push_back('#');
    row.typed.push_back({column, {}, cell.fault});
  } else if (cell.value.number()) {
    row.typed.push_back({column, Value::spelled(*cell.value.number(), shown)});
  } else if (cell.value.flag()) {
    row.typed.push_back({column, Value::spelled(*cell.value.flag(), shown)});
  } else if (auto markup = kept == Emphasis() ? std::nullopt : to_markup(cell.text, kept, icons)) {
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
  for (TextRun& run : cell.text) std::erase(run.text, '\r');
  spend(cell);
  cells_.push_back({place, std::move(cell), place});
}

void SheetBuilder::merge(CellPlace first, CellPlace last) {
  if (merges_.size() == limits::cells) throw too_many_cells({package_.source()});
  if (last.row >= first.row && last.column >= first.column && last != first) merges_.emplace_back(first, last);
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

Grid SheetBuilder::finish(const Names& icons) && {
  std::vector<Row> rows = sorted_rows();
  if (!merges_.empty()) apply_merges(rows);
  // One cell that is merged across most of the table is a title, or the heading of a section.
  const std::size_t fullest = most_of(rows, [](const Row& row) { return row.size(); });
  std::erase_if(rows, [&](const Row& row) {
    const std::size_t span = row[0].last.column - row[0].place.column + 1;
    return row.size() == 1 && fullest > 1 && span > 1 && 2 * span > fullest;
  });

  // A style on whole cells, as on a column of names, is the look of the sheet. It is meant for the card only in a
  // column that also has it on single words.
  std::vector<Emphasis> kept;
  std::size_t area = 0;
  for (const Row& row : rows) {
    const std::size_t width = row.back().place.column + 1;
    if ((area += width) > limits::cells) throw too_many_cells({package_.source()});
    kept.resize(std::max(kept.size(), width));
    for (const Placed& placed : row) {
      const Emphasis own = contrasts_in(placed.cell.text);
      Emphasis& column = kept[placed.place.column];
      column = {column.bold || own.bold, column.italic || own.italic};
    }
  }

  Grid grid{package_.source(), {}, ',', name_};
  for (Row& row : rows) {
    GridRow& result = grid.rows.emplace_back();
    for (const Placed& placed : row) result.number = std::max(result.number, placed.place.row + 1);
    for (const Placed& placed : std::exchange(row, {})) {
      add_to_row(result, placed.place.column, placed.cell, kept[placed.place.column], icons);
      if (placed.place.row + 1 == placed.last.row && placed.last.row + 1 == result.number)
        result.joins_row_above = true;
    }
  }
  // A number's format can hide it, as is often done with the zeros of formulas that are filled far down.
  std::erase_if(grid.rows, [](const GridRow& row) { return std::ranges::all_of(row.cells, &std::string::empty); });
  return grid;
}

void spend_text(std::size_t& spent, std::size_t bytes, const Package& package) {
  spent += bytes;
  if (spent > limits::csv_bytes)
    throw package.too_large(fmt::format("{} MB of text", limits::csv_bytes / limits::megabyte));
}

}  // namespace deckle
