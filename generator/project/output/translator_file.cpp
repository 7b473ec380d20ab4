#include "project/output/translator_file.hpp"

#include <algorithm>
#include <unordered_map>

#include "input/tables/cells.hpp"
#include "input/tables/csv.hpp"
#include "input/tables/headings.hpp"

namespace deckle {
namespace {

std::size_t column_called(std::string_view name, const GridRow& row) {
  return static_cast<std::size_t>(std::ranges::find(row.cells, name, column_name) - row.cells.begin());
}

bool is_header(const GridRow& row) {
  return std::max(column_called("source", row), column_called("text", row)) < row.cells.size();
}

}  // namespace

std::string translator_csv(const std::vector<Phrase>& phrases, const SourcePtr& earlier) {
  const Grid grid = parse_csv(earlier && !trim(earlier->text).empty() ? earlier : make_source({}, "source,text"));
  const auto header = std::ranges::find_if(grid.rows, is_header);
  if (header == grid.rows.end()) {
    throw Error({grid.source}, "this file has no columns 'source' and 'text', so nothing was written",
                "name a translator's file, or one that does not exist yet");
  }
  const std::vector<std::string_view> lines = split(grid.source->text, '\n');
  std::size_t next = 0;
  // The lines not yet taken that come before this one, counted from 1, as they were typed.
  const auto take_before = [&](std::size_t line) {
    Names taken;
    for (; next + 1 < line && next < lines.size(); ++next) taken.emplace_back(lines[next]);
    while (!taken.empty() && taken.back().empty()) taken.pop_back();
    return taken.empty() ? "" : join(taken, "\n") + "\r\n";
  };
  const auto take_through = [&](auto row) {
    return take_before(++row == grid.rows.end() ? std::string::npos : static_cast<std::size_t>(row->line));
  };
  const std::size_t source_column = column_called("source", *header);
  const std::size_t text_column = column_called("text", *header);
  std::string csv = take_through(header);

  std::unordered_map<std::string_view, std::string> rows_by_source;
  for (const Phrase& phrase : phrases) rows_by_source[without_padding(phrase.source)];
  std::string unused;
  bool has_remark = false;
  for (auto row = header + 1; row != grid.rows.end(); ++row) {
    // A row with no source, such as a remark or a heading, stays above the next.
    if (row->cell(source_column).empty()) {
      has_remark = true;
      continue;
    }
    const std::string typed = take_through(row);
    const auto used = rows_by_source.find(without_padding(unguarded(row->cells[source_column])));
    const bool is_bare = row->filled() == 1;
    if (used != rows_by_source.end()) {
      used->second += typed;
    } else if (!is_bare || has_remark) {
      unused += typed;
    }
    has_remark = false;
  }
  for (const auto& [source, text] : phrases) {
    const auto rows = rows_by_source.extract(without_padding(source));
    if (!rows) continue;
    Names cells(header->width);
    cells[source_column] = source;
    cells[text_column] = text;
    csv += rows.mapped().empty() ? csv_line(cells, grid.separator) : rows.mapped();
  }
  return csv + unused + take_before(std::string::npos);
}

}  // namespace deckle
