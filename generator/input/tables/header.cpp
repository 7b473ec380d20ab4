#include "input/tables/header.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "core/numbers.hpp"
#include "input/tables/cells.hpp"
#include "input/tables/headings.hpp"

namespace deckle {
namespace {

/// What the cells of a row, each beside those under it, tell of that row.
struct Signs {
  bool has_usual_heading = false;
  bool has_word_over_numbers = false;
  /// The first of its numbers that is like the cells under it.
  std::optional<std::size_t> number_over_numbers;
  /// A cell is a sentence, or comes again in the row or further down.
  bool has_words_of_a_card = false;
  /// Three or more of its numbers rise in equal steps, as levels or numbers of players do.
  bool counts_up = false;

  [[nodiscard]] bool is_header() const { return has_usual_heading || has_word_over_numbers; }
};

bool counts_up(const GridRow& row) {
  std::vector<double> numbers;
  for (const std::string& cell : row.cells) {
    if (const auto number = parse_number(cell)) numbers.push_back(*number);
  }
  const auto is_out_of_step = [&](double a, double b) { return b <= a || b - a != numbers[1] - numbers[0]; };
  return numbers.size() >= 3 && std::ranges::adjacent_find(numbers, is_out_of_step) == numbers.end();
}

Signs signs_of(const std::vector<GridRow>& rows, std::size_t place) {
  constexpr std::size_t sample = 100;
  constexpr std::size_t longest_heading = 60;
  const GridRow& row = rows[place];
  const auto below = std::span(rows).subspan(place + 1, std::min(sample, rows.size() - place - 1));
  Signs signs;
  for (std::size_t column = 0; column < std::min(sample, row.cells.size()); ++column) {
    const std::string& cell = row.cells[column];
    if (cell.empty()) continue;
    const auto numbers =
        std::ranges::count_if(below, [&](const GridRow& other) { return holds_number(other, column); });
    const auto filled = std::ranges::count_if(below, [&](const GridRow& other) { return !other.cell(column).empty(); });
    const bool recurs = std::ranges::any_of(
        below, [&](const GridRow& other) { return other.cell(column) == cell && other.cells != row.cells; });
    if (parse_number(cell)) {
      const bool is_stray = numbers == 0 && filled != 1 && !below.empty();
      if (!is_stray && !signs.number_over_numbers) signs.number_over_numbers = column;
      continue;
    }
    signs.has_usual_heading |= !recurs && is_usual_heading(cell);
    signs.has_word_over_numbers |=
        numbers > 0 && numbers == filled && !holds_number(row, column) && column_name(cell).size() > 1;
    signs.has_words_of_a_card |= recurs || cell.size() > longest_heading ||
                                 (cell.ends_with('.') && cell.find(' ') != nowhere) ||
                                 std::ranges::count(row.cells, cell) > 1;
  }
  signs.counts_up = counts_up(row) && 2 * std::ranges::count_if(below, counts_up) < std::ssize(below);
  return signs;
}

/// The header is the first row that is not mostly empty, unless scratch work beside the cards makes it seem so.
std::size_t place_of_header(const std::vector<GridRow>& rows) {
  std::vector<std::size_t> counts = mapped(rows, &GridRow::filled);
  // The middle row, not the fullest: a row with a stray separator must not make a title of the header.
  std::nth_element(counts.begin(), counts.begin() + std::ssize(counts) / 2, counts.end());
  const std::size_t usual = counts[counts.size() / 2];
  std::size_t full = 0;
  while (2 * rows[full].filled() <= usual) ++full;
  const Signs first_full = signs_of(rows, full);
  if (first_full.is_header() || first_full.counts_up) return full;
  const bool is_a_card = first_full.has_words_of_a_card || first_full.number_over_numbers;
  constexpr std::size_t most_title_rows = 20;
  for (std::size_t above = 0; above < std::min(full, most_title_rows); ++above) {
    const bool is_next = rows[above].number + 1 == rows[full].number;
    if ((is_a_card || is_next) && signs_of(rows, above).has_usual_heading) return above;
  }
  return is_a_card && full > 0 && rows[full - 1].filled() > 1 && !signs_of(rows, full - 1).number_over_numbers
             ? full - 1
             : full;
}

}  // namespace

Header take_header(Grid& grid) {
  std::vector<GridRow>& rows = grid.rows;
  std::size_t place = place_of_header(rows);
  // Of a header in two tiers, the lower one tells the columns apart.
  if (place + 1 < rows.size() && rows[place + 1].joins_row_above && rows[place + 1].number == rows[place].number + 1)
    ++place;
  const Signs signs = signs_of(rows, place);
  Header header{std::move(rows[place]), !signs.is_header() && !signs.counts_up};
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(place) + 1);
  if (!header.is_in_doubt || !signs.number_over_numbers) return header;
  throw Error({{{grid.source, header.row.line, 1},
                fmt::format("{} should name the columns, but holds the number {}", grid.name_of(header.row),
                            header.row.cells[*signs.number_over_numbers]),
                "name the columns in the deck with 'columns:'; a first row that has just those names is then no card",
                Severity::error,
                std::string(no_header_cause)}});
}

}  // namespace deckle
