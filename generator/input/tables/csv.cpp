#include "input/tables/csv.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>

#include "core/diagnostic.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

bool ends_a_cell(char c) { return c == ',' || c == ';' || c == '"' || c == '\t' || c == '\r' || c == '\n'; }

class Splitter {
 public:
  Splitter(const SourcePtr& source, std::size_t start, char separator)
      : source_(source), text_(source->text), at_(start), separator_(separator), line_(start > 0 ? 2 : 1) {}

  void read(std::size_t most_rows, std::vector<GridRow>& rows, std::map<int, std::vector<CsvCell>>* places = nullptr) {
    while (at_ < text_.size() && rows.size() < most_rows) {
      GridRow row{++number_, line_, {}};
      if (!rows.empty()) row.cells.reserve(rows.back().cells.size());
      do {
        row.is_spaced = row.is_spaced || (row.width > 0 && text_.substr(at_).starts_with(' '));
        const std::size_t start = at_;
        const std::string_view cell = read_cell();
        if (places) (*places)[row.line].push_back({start, at_, std::string(without_padding(cell))});
        ++row.width;
        if (const std::string_view content = without_padding(cell); !content.empty()) add_cell(row, content);
      } while (at_ < text_.size() && text_[at_++] == separator_);
      ++line_;
      if (!row.cells.empty()) rows.push_back(std::move(row));
      if (rows.size() > limits::rows) throw too_many_rows({source_, line_ - 1, 1});
    }
  }

 private:
  void add_cell(GridRow& row, std::string_view content) {
    cells_ += row.width - row.cells.size();
    if (cells_ > limits::cells) throw too_many_cells({source_, row.line, 1});
    row.cells.resize(row.width);
    row.cells.back() = content;
  }

  [[nodiscard]] bool at_end_of_cell() const {
    return at_ == text_.size() || text_[at_] == separator_ || text_[at_] == '\n';
  }

  void skip_spaces() {
    while (!at_end_of_cell() && (text_[at_] == ' ' || text_[at_] == '\t')) ++at_;
  }

  /// Valid until the next call.
  std::string_view read_cell() {
    skip_spaces();
    const std::size_t start = at_;
    if (at_end_of_cell() || text_[at_] != '"') {
      while (!at_end_of_cell()) ++at_;
      return text_.substr(start, at_ - start);
    }
    std::string& cell = unquoted_;
    cell.clear();
    for (++at_;; ++at_) {
      const std::size_t close = text_.find('"', at_);
      if (close == nowhere) throw bad_quote(start, "is never closed");
      cell += text_.substr(at_, close - at_);
      at_ = close + 1;
      if (at_ == text_.size() || text_[at_] != '"') break;
      cell += '"';
    }
    line_ += static_cast<int>(std::count(cell.begin(), cell.end(), '\n'));
    skip_spaces();
    if (!at_end_of_cell()) throw bad_quote(start, "closes before the cell ends");
    return cell;
  }

  [[nodiscard]] Error bad_quote(std::size_t offset, std::string_view fault) const {
    return {Location::at_offset(source_, offset),
            fmt::format("in row {}, the quote that opens this cell {}", number_, fault),
            R"(put the whole cell in quotes, and double each quote inside it: "He said ""hi""")"};
  }

  const SourcePtr& source_;
  std::string_view text_;
  std::size_t at_;
  char separator_;
  int line_;
  std::size_t number_ = 0;
  std::size_t cells_ = 0;
  std::string unquoted_;
};

/// How well a separator makes a table: the rows that it splits at all, the rows that share one width, and that width.
using Merit = std::tuple<std::size_t, std::size_t, std::size_t>;

Merit merit_of(const SourcePtr& source, char separator) {
  constexpr std::size_t sample = 200;
  if (source->text.find(separator) == nowhere) return {};
  std::vector<GridRow> rows;
  // A wrong separator soon trips over a quote, and is judged by the rows before that.
  Diagnostics().attempt([&] { Splitter(source, 0, separator).read(sample, rows); });
  std::map<std::size_t, std::size_t> rows_by_width;
  std::size_t split = 0;
  for (const GridRow& row : rows) {
    if (row.width < 2) continue;
    ++split;
    ++rows_by_width[row.width];
  }
  Merit best;
  // In a file of one column, only the odd row has a separator in it.
  if (2 * split < rows.size()) return best;
  for (const auto& [width, count] : rows_by_width) best = std::max(best, Merit{split, count, width});
  return best;
}

char find_separator(const SourcePtr& source) {
  const Merit tab = merit_of(source, '\t');
  const Merit comma = merit_of(source, ',');
  const Merit semicolon = merit_of(source, ';');
  if (tab != Merit() && tab >= std::max(comma, semicolon)) return '\t';
  if (comma == semicolon && comma != Merit()) {
    throw Error({source, 1, 1}, "commas and semicolons would both make a table of this file",
                "say which by adding a first line: sep=, or sep=;");
  }
  if (comma == Merit() && semicolon == Merit() && merit_of(source, '|') != Merit()) {
    throw Error({source, 1, 1}, "this file's cells seem to be separated by |",
                "add a first line sep=| or save it as CSV");
  }
  return semicolon > comma ? ';' : ',';
}

}  // namespace

Grid parse_csv(const SourcePtr& source) {
  const std::string_view first_line = std::string_view(source->text).substr(0, source->text.find('\n'));
  const std::string_view directive = first_line.substr(first_line.starts_with('"') ? 1 : 0, 5);
  const bool declared =
      directive.size() == 5 && lower(directive).starts_with("sep=") && directive.back() > 0 && directive.back() != '"';
  Grid csv{source, {}, declared ? directive.back() : find_separator(source)};
  Splitter(source, declared ? first_line.size() + 1 : 0, csv.separator)
      .read(std::numeric_limits<std::size_t>::max(), csv.rows);
  return csv;
}

std::map<int, std::vector<CsvCell>> csv_cells(const SourcePtr& source, char separator) {
  std::map<int, std::vector<CsvCell>> places;
  std::vector<GridRow> rows;
  Splitter(source, 0, separator).read(nowhere, rows, &places);
  return places;
}

std::string csv_line(const Names& cells, char separator) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != &cells.front()) line += separator;
    const std::string_view content = trim(cell);
    const bool is_negative_number = content.starts_with('-') && parse_number(content);
    const bool is_formula = !content.empty() && is_one_of(content.front(), "=+-@") && !is_negative_number;
    const bool needs_quotes = std::ranges::any_of(cell, [&](char c) { return c == separator || ends_a_cell(c); });
    if (needs_quotes) line += '"';
    // A leading apostrophe is how spreadsheets mark text.
    if (is_formula || cell.starts_with('\t') || cell.starts_with('\r')) line += '\'';
    for (const char c : cell) (c == '"' ? line += c : line) += c;
    if (needs_quotes) line += '"';
  }
  return line + "\r\n";
}

}  // namespace deckle
