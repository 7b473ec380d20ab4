#include "input/tables/odd_rows.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "input/tables/cells.hpp"
#include "input/tables/headings.hpp"

namespace deckle {
namespace {

/// Such a row has words above numbers, and no number. Elsewhere it is empty or labels itself, unless two columns tell.
bool starts_with_units(std::span<const GridRow> rows, std::size_t headings) {
  if (rows.size() < 2) return false;
  const GridRow& first = rows.front();
  std::size_t units = 0;
  std::size_t words = 0;
  std::size_t others = 0;
  for (std::size_t column = 0; column < first.cells.size(); ++column) {
    const std::string& cell = first.cells[column];
    if (cell.empty()) continue;
    if (holds_number(first, column)) return false;
    const auto is_number = [&](const GridRow& row) { return holds_number(row, column); };
    const auto fits = [&](const GridRow& row) { return is_number(row) || row.cell(column).empty(); };
    const bool is_label = (is_one_of(cell.front(), "([") && is_one_of(cell.back(), ")]")) ||
                          is_among(column_name(cell), "unit units einheit unité");
    if (std::ranges::any_of(rows, is_number) && std::ranges::all_of(rows.subspan(1), fits)) {
      ++units;
      words += is_label ? 2U : column_name(cell).size() > 1 ? 1U : 0U;
    } else if (!is_label) {
      ++others;
    }
  }
  return words > 1 || (units > 0 && others == 0 && units < headings);
}

bool ends_in_a_total(std::span<const GridRow> rows) {
  const GridRow& last = rows.back();
  const std::string first = column_name(*std::ranges::find_if_not(last.cells, &std::string::empty));
  if (!is_among(first, "total totals sum grand_total summe gesamt totaal")) return false;
  for (std::size_t column = 0; column < last.cells.size(); ++column) {
    const auto amount = [&](const GridRow& row) { return number_in(row, column).value_or(0); };
    if (holds_number(last, column) && std::abs(amount(last) - sum_of(rows.first(rows.size() - 1), amount)) < 0.01)
      return true;
  }
  return last.filled() == 1;
}

bool ends_in_a_note(std::span<const GridRow> rows) {
  return rows.back().number > rows[rows.size() - 2].number + 1 && rows.back().filled() == 1 &&
         std::all_of(rows.begin(), rows.end() - 1, [](const GridRow& row) { return row.filled() > 1; });
}

}  // namespace

void drop_unticked_rows(Grid& grid) {
  const auto is_unticked = [](const GridRow& row) {
    return std::ranges::all_of(row.cells,
                               [](const std::string& cell) { return cell.empty() || flag_in(cell) == false; });
  };
  const auto has_words = [](const GridRow& row) {
    return std::ranges::any_of(row.cells, [](const std::string& cell) { return !cell.empty() && !flag_in(cell); });
  };
  // One of those is the header.
  if (std::ranges::count_if(grid.rows, has_words) > 1) std::erase_if(grid.rows, is_unticked);
}

void mark_odd_rows(Grid& grid, std::size_t headings) {
  std::vector<GridRow>& rows = grid.rows;
  for (GridRow& row : rows) {
    if (!grid.sheet && row.width == 1 && headings > 2) row.oddity = OddRow::notes;
  }
  if (rows.size() < 2) return;
  if (!rows.front().oddity && starts_with_units(rows, headings)) rows.front().oddity = OddRow::units;
  if (ends_in_a_note(rows)) rows.back().oddity = OddRow::notes;
  if (ends_in_a_total(rows)) rows.back().oddity = OddRow::total;
}

std::string_view described(OddRow oddity) {
  constexpr std::array<std::string_view, odd_row_names.size()> words{
      "is hidden", "is struck out", "looks like the units of the columns", "looks like a note", "looks like a total"};
  return words.at(static_cast<std::size_t>(oddity));
}

}  // namespace deckle
