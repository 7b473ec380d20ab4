#include "input/tables/csv_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/wording.hpp"
#include "input/tables/cells.hpp"

namespace deckle {
namespace {

std::size_t filled(const CsvRow& row) {
  return static_cast<std::size_t>(
      std::count_if(row.cells.begin(), row.cells.end(), [](const std::string& cell) { return !cell.empty(); }));
}

class TableReader {
 public:
  TableReader(const SourcePtr& source, const Names& columns)
      : source_(source), csv_(parse_csv(source)), headings_(columns) {}

  std::vector<Record> read() {
    std::vector<CsvRow>& rows = csv_.rows;
    if (rows.empty()) {
      throw Error({source_}, "this file is empty", "it needs a row of column names, and then a row for each card");
    }
    const bool has_header = headings_.empty();
    const CsvRow header = has_header ? take_header() : CsvRow{0, 0, headings_};
    headings_ = header.cells;
    name_columns(header);
    Names header_names(headings_.size());
    std::transform(headings_.begin(), headings_.end(), header_names.begin(), column_name);
    // The header comes again where files were joined, or where a file has one in spite of `columns`.
    std::erase_if(rows, [&](const CsvRow& row) {
      return std::equal(row.cells.begin(), row.cells.end(), header_names.begin(), header_names.end(),
                        [](const auto& cell, const auto& name) { return column_name(cell) == name; });
    });
    if (rows.size() * names_.size() > limits::cells) throw too_many_cells({source_});
    Diagnostics problems;
    for (auto row = rows.begin(); row != rows.end() && problems.all().size() < 20; ++row) {
      problems.attempt([&] { check_shape(*row, has_header); });
    }
    problems.throw_if_errors();
    std::vector<List> values = read_cells(rows, headings_, csv_.separator, source_);
    check_last_row(values);

    const std::string file = source_->path.filename().string();
    std::vector<Record> records;
    records.reserve(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      Record& record = records.emplace_back(Record{{}, fmt::format("{} row {}", file, rows[row].number)});
      record.fields.reserve(names_.size());
      for (std::size_t column = 0; column < names_.size(); ++column) {
        if (!names_[column].empty()) record.fields.set(names_[column], std::move(values[row][column]));
      }
    }
    return records;
  }

 private:
  [[nodiscard]] Error fault(const CsvRow& row, const std::string& what, std::string hint) const {
    return {{source_, row.line, 1},
            row.number == 0 ? "'columns' " + what : fmt::format("row {} {}", row.number, what),
            std::move(hint)};
  }

  /// The header is the first row that is not mostly empty; what is above it is a title.
  CsvRow take_header() {
    std::vector<CsvRow>& rows = csv_.rows;
    std::vector<std::size_t> counts(rows.size());
    std::transform(rows.begin(), rows.end(), counts.begin(), filled);
    // The middle row, not the fullest: a row with a stray separator must not make a title of the header.
    std::nth_element(counts.begin(), counts.begin() + std::ssize(counts) / 2, counts.end());
    const std::size_t usual = counts[counts.size() / 2];
    const auto found =
        std::find_if(rows.begin(), rows.end(), [&](const CsvRow& row) { return 2 * filled(row) > usual; });
    CsvRow header = *found;
    rows.erase(rows.begin(), found + 1);
    for (const std::string& cell : header.cells) {
      if (!parse_number(cell)) continue;
      throw fault(header, fmt::format("should name the columns, but holds the number {}", cell),
                  "add a header row, or name the columns in the deck with 'columns:'");
    }
    return header;
  }

  void name_columns(const CsvRow& header) {
    Map seen;
    for (const std::string& heading : header.cells) {
      std::string& name = names_.emplace_back(column_name(heading));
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

  void check_shape(const CsvRow& row, bool has_header) const {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (row.cells[column].empty() || (column < names_.size() && !names_[column].empty())) continue;
      throw fault(row, fmt::format("has {} in column {}, which has no name", quote(row.cells[column]), column + 1),
                  fmt::format("if a cell holds a separator, put that cell in quotes; or else name the column {}",
                              has_header ? "in the header, and remove any title above it" : "under 'columns'"));
    }
    if (row.width == 1 && names_.size() > 2) {
      throw fault(row, fmt::format("has 1 cell where the table has {}", names_.size()),
                  "remove a note or comment; put a cell that has a line break in quotes");
    }
  }

  /// A total or a footnote under the table would be printed as a card.
  void check_last_row(const std::vector<List>& values) const {
    const std::vector<CsvRow>& rows = csv_.rows;
    if (rows.size() < 2) return;
    const CsvRow& last = rows.back();
    const bool set_apart = last.number > rows[rows.size() - 2].number + 1;
    if (set_apart && filled(last) == 1 &&
        std::all_of(rows.begin(), rows.end() - 1, [](const CsvRow& row) { return filled(row) > 1; })) {
      throw fault(last, "looks like a note under the table, not a card",
                  "remove it; if it is a card, remove the empty row above it");
    }
    const Names words{"total", "totals", "sum", "grand_total", "summe", "gesamt", "totaal"};
    const std::string first = column_name(
        *std::find_if(last.cells.begin(), last.cells.end(), [](const std::string& cell) { return !cell.empty(); }));
    if (!has(words, first)) return;
    bool adds_up = filled(last) == 1;
    for (std::size_t column = 0; column < names_.size(); ++column) {
      double sum = 0;
      for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
        sum += values[row][column].number() ? *values[row][column].number() : 0;
      }
      const double* total = values.back()[column].number();
      adds_up = adds_up || (total && std::abs(*total - sum) < 0.01);
    }
    if (adds_up) throw fault(last, "looks like a total, not a card", "remove it; if it is a card, move it up a row");
  }

  const SourcePtr& source_;
  Csv csv_;
  Names headings_;
  /// Empty for a column with no heading.
  Names names_;
};

}  // namespace

std::vector<Record> read_csv_table(const SourcePtr& source, const Names& columns) {
  return TableReader(source, columns).read();
}

}  // namespace deckle
