#include "app/server/editing/data_file.hpp"

#include "input/tables/cells.hpp"
#include "input/tables/csv.hpp"
#include "input/tables/headings.hpp"
#include "input/yaml/parser.hpp"
#include "input/yaml/writing.hpp"

namespace deckle {
namespace {

class CsvData final : public DataFile {
 public:
  CsvData(const Table& table, Revision& revision)
      : table_(table), revision_(revision), rows_(csv_cells(table.source, table.separator)) {}

  [[nodiscard]] std::string text(std::size_t row, const std::string& column) const override {
    return place_of(column) < cells_of(row).size() ? std::string(unguarded(cells_of(row)[place_of(column)].text)) : "";
  }

  void set(const Cells& cells) override {
    std::vector<Splice> splices;
    const std::size_t count = table_.records.size();
    const std::size_t end = rows_.at(count > 0 ? table_.records.back().line : table_.header_line).back().end;
    for (const auto& [row, texts] : cells) {
      splices.push_back(
          row < count ? Splice{cells_of(row).front().start, cells_of(row).back().end, line_for(cells_of(row), texts)}
                      : Splice{end, end, '\n' + line_for({}, texts)});
    }
    revision_.splice(*table_.source, splices);
  }

  void copy_row(std::size_t row, const Map& cells) override {
    const std::size_t end = cells_of(row).back().end;
    revision_.splice(*table_.source, {{end, end, '\n' + line_for(cells_of(row), cells)}});
  }

  void delete_row(std::size_t row) override {
    const std::size_t start = cells_of(row).front().start;
    revision_.splice(*table_.source, {{start == 0 ? 0 : start - 1, cells_of(row).back().end + (start == 0 ? 1 : 0)}});
  }

  void add_column(const std::string& heading, const Names& texts) override {
    std::map<int, std::string> by_line{{table_.header_line, heading}};
    for (std::size_t row = 0; row < texts.size(); ++row) by_line[table_.records[row].line] = texts[row];
    // It comes right after the named columns, so that no unnamed one lies between.
    const std::size_t width = table_.columns.size();
    std::vector<Splice> splices;
    for (const auto& [line, cells] : rows_) {
      if (!is_in_table(line, cells)) continue;
      const std::size_t end = cells[std::min(width, cells.size()) - 1].end;
      splices.push_back(
          {end, end,
           std::string(width + 1 - std::min(width, cells.size()), table_.separator) + written(by_line[line], false)});
    }
    revision_.splice(*table_.source, splices);
  }

  void delete_column(const std::string& column) override {
    const std::size_t place = place_of(column);
    std::vector<Splice> splices;
    for (const auto& [line, cells] : rows_) {
      if (!is_in_table(line, cells) || place >= cells.size()) continue;
      splices.push_back(place > 0 ? Splice{cells[place - 1].end, cells[place].end}
                                  : Splice{cells[0].start, cells.size() > 1 ? cells[1].start : cells[0].end});
    }
    revision_.splice(*table_.source, splices);
  }

 private:
  [[nodiscard]] const std::vector<CsvCell>& cells_of(std::size_t row) const {
    return rows_.at(table_.records.at(row).line);
  }
  [[nodiscard]] std::size_t place_of(const std::string& column) const {
    return static_cast<std::size_t>(std::ranges::find(table_.columns, column) - table_.columns.begin());
  }
  [[nodiscard]] bool is_in_table(int line, const std::vector<CsvCell>& cells) const {
    const int first = table_.header_line > 0 ? table_.header_line : table_.records.at(0).line;
    return line >= first && (cells.size() > 1 || !cells.front().text.empty());
  }

  [[nodiscard]] std::string written(const std::string& text, bool in_quotes) const {
    // A spreadsheet takes +1 and -2,5 for the numbers that they are.
    const bool is_number =
        text.size() > 1 && text.find_first_not_of("0123456789.,", 1) == nowhere && is_one_of(text[0], "+-");
    std::string cell = csv_line({text}, table_.separator);
    cell.resize(cell.size() - 2);
    if (is_number) std::erase(cell, '\'');
    // Other separators than the file's own need no quotes, unless they could be taken for it.
    const bool is_bare = cell.starts_with('"') &&
                         text.find_first_of(std::string("\"\n") + table_.separator) == nowhere &&
                         table_.columns.size() > 2;
    if (is_bare && !in_quotes) return cell.substr(1, cell.size() - 2);
    return in_quotes && !cell.starts_with('"') ? '"' + cell + '"' : cell;
  }

  /// The cells that stay are written as they were.
  [[nodiscard]] std::string line_for(const std::vector<CsvCell>& old, const Map& texts) const {
    Names cells =
        mapped(old, [&](const CsvCell& cell) { return table_.source->text.substr(cell.start, cell.end - cell.start); });
    if (old.empty()) cells.resize(table_.columns.size());
    for (const auto& [column, text] : texts) {
      cells.resize(std::max(cells.size(), place_of(column) + 1));
      std::string& cell = cells[place_of(column)];
      cell = written(text.to_text(), cell.starts_with('"'));
    }
    return join(cells, std::string(1, table_.separator));
  }

  const Table& table_;
  Revision& revision_;
  std::map<int, std::vector<CsvCell>> rows_;
};

class DocumentData final : public DataFile {
 public:
  DocumentData(const Table& table, Revision& revision, bool in_deck)
      : table_(table), revision_(revision), in_deck_(in_deck) {}

  [[nodiscard]] std::string text(std::size_t row, const std::string& column) const override {
    const Value* value = table_.records.at(row).fields.find(column);
    return value ? cell_text(*value) : "";
  }

  void set(const Cells& cells) override {
    revision_.change_yaml(*table_.source, [&](YamlFile& file) {
      std::vector<YamlChange> changes;
      const std::size_t count = table_.records.size();
      for (const auto& [row, texts] : cells) {
        if (row < count)
          changes = concatenated(std::move(changes), changes_for(file, table_.records[row].path, row, texts));
      }
      file.set(changes);
      for (auto added = cells.rbegin(); added != cells.rend() && added->first >= count; ++added) {
        Map texts;
        for (const auto& column : table_.headings)
          texts.set(column.first, added->second.find(column.first) ? *added->second.find(column.first) : Value(""));
        add_after(file, count - 1, texts);
      }
    });
  }

  void copy_row(std::size_t row, const Map& cells) override {
    revision_.change_yaml(*table_.source, [&](YamlFile& file) { add_after(file, row, cells); });
  }

  void delete_row(std::size_t row) override {
    revision_.change_yaml(*table_.source, [&](YamlFile& file) { file.remove({table_.records.at(row).path}); });
  }

  void add_column(const std::string& heading, const Names& texts) override {
    std::vector<YamlChange> changes;
    for (std::size_t row = 0; row < texts.size(); ++row)
      changes.push_back({table_.records[row].path / (in_deck_ ? column_name(heading) : heading),
                         yaml_for_cell(texts[row], nullptr, in_deck_)});
    revision_.change_yaml(*table_.source, [&](YamlFile& file) { file.set(changes); });
  }

  void delete_column(const std::string& column) override {
    revision_.change_yaml(*table_.source, [&](YamlFile& file) {
      file.remove(mapped(table_.records, [&](const Record& record) { return cell_path(file, record.path, column); }));
    });
  }

 private:
  [[nodiscard]] YamlPath cell_path(const YamlFile& file, const YamlPath& card, const std::string& column) const {
    const Node* node = node_at(file.root(), card);
    // A card may be one text and no more.
    if (!node || node->kind == Node::Kind::scalar) return card;
    const Node::Entry* entry = find_by(node->entries, true, [&](const Node::Entry& each) {
      return each.key == column || (!in_deck_ && column_name(each.key) == column);
    });
    return card / (entry ? entry->key : table_.headings.find(column)->to_text());
  }

  [[nodiscard]] std::vector<YamlChange> changes_for(const YamlFile& file, const YamlPath& card, std::size_t like,
                                                    const Map& texts) const {
    return mapped(texts, [&](const Map::Entry& cell) {
      return YamlChange{cell_path(file, card, cell.first),
                        yaml_for_cell(cell.second.to_text(), table_.records[like].fields.find(cell.first), in_deck_)};
    });
  }

  void add_after(YamlFile& file, std::size_t row, const Map& texts) const {
    YamlPath path = table_.records.at(row).path;
    if (auto* place = std::get_if<std::size_t>(&path.back())) {
      file.copy(path);
      ++*place;
    } else {
      const std::string card = node_at(file.root(), path)->to_value().to_json();
      while (node_at(file.root(), path)) std::get<std::string>(path.back()) += "-2";
      file.set(path, card);
    }
    file.set(changes_for(file, path, row, texts));
  }

  const Table& table_;
  Revision& revision_;
  bool in_deck_;
};

}  // namespace

std::unique_ptr<DataFile> DataFile::of(const Table& table, Revision& revision, bool in_deck) {
  if (table.separator != '\0') return std::make_unique<CsvData>(table, revision);
  return std::make_unique<DocumentData>(table, revision, in_deck);
}

std::string yaml_for_cell(const std::string& text, const Value* old, bool in_deck) {
  if (const Value plain = Value::from_plain(text); plain.number() || plain.flag()) return text;
  if (!old || (!old->list() && !old->map())) return in_deck ? yaml_text(text) : yaml_string(text);
  const Value value =
      parse_yaml(make_source("the cell", text.starts_with('[') || text.starts_with('{') ? text : '[' + text + ']'))
          ->to_value();
  return in_deck ? yaml_literal(value) : value.to_json();
}

std::string cell_text(const Value& value) {
  if (!value.list() && !value.map()) return value.to_text();
  return value.written(
      yaml_key, [](const Value& single) { return single.text() ? yaml_string(*single.text()) : single.to_json(); });
}

}  // namespace deckle
