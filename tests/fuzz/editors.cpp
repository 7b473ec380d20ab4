#include "fuzz/editors.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <span>

#include "app/server/editing/data_file.hpp"
#include "fuzz/helpers.hpp"
#include "input/tables/cells.hpp"
#include "input/tables/csv.hpp"
#include "input/tables/headings.hpp"
#include "input/tables/table.hpp"
#include "input/yaml/edit.hpp"
#include "input/yaml/parser.hpp"
#include "input/yaml/writing.hpp"
#include "project/output/translator_file.hpp"

namespace deckle::fuzz {
namespace {

/// What we have written ourselves must not be refused.
template <typename Read>
auto read_back(const Read& read) {
  try {
    return read();
  } catch (const Error& error) {
    throw std::logic_error(std::string("a file that we change can be read again: ") + error.what());
  }
}

/// The texts of a CSV file's rows, by the line that each starts on.
using CsvRows = std::map<int, Names>;

CsvRows rows_of(const SourcePtr& source, char separator) {
  CsvRows rows;
  for (const auto& [line, cells] : csv_cells(source, separator)) rows[line] = mapped(cells, &CsvCell::text);
  return rows;
}

/// Without empty rows, the empty cells that end a row, and the guards against formulas.
std::vector<Names> contents_of(const CsvRows& rows) {
  std::vector<Names> contents;
  for (Names cells : mapped(rows, &CsvRows::value_type::second)) {
    for (std::string& cell : cells) cell = std::string(unguarded(unguarded(cell)));
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    if (!cells.empty()) contents.push_back(std::move(cells));
  }
  return contents;
}

/// An editor's input is a line of edits, a line of text to put in, and then the file. Each edit is a word of three
/// bytes: its kind, and two that choose places, with `a` for the first.
struct Edit {
  std::string_view word;

  [[nodiscard]] char kind() const { return word[0]; }
  [[nodiscard]] std::size_t first_of(std::size_t count) const { return place(word[1]) % count; }
  [[nodiscard]] std::size_t second_of(std::size_t count) const { return place(word[2]) % count; }
  static std::size_t place(char letter) { return static_cast<unsigned char>(letter - 'a'); }
};

std::vector<Edit> edits_in(std::string_view line) {
  constexpr std::size_t most = 12;
  std::vector<Edit> edits;
  for (const std::string_view word : split(line, ' ')) {
    if (word.size() == 3 && edits.size() < most) edits.push_back({word});
  }
  return edits;
}

/// A map's entries, or a list's items with no names.
using Parts = std::vector<Map::Entry>;

Parts parts_of(const Value& whole) {
  if (whole.map()) return {whole.map()->begin(), whole.map()->end()};
  return mapped(*whole.list(), [](const Value& item) { return Map::Entry("", item); });
}

Value made_like(const Value& whole, const Parts& parts) {
  if (whole.list()) return Value(mapped(parts, &Map::Entry::second));
  Map map;
  for (const auto& [key, value] : parts) map.set(key, value);
  return Value(std::move(map));
}

/// Equal for values that differ only in the order of their keys.
Value with_keys_sorted(const Value& value) {
  if (!value.list() && !value.map()) return value;
  Parts parts = parts_of(value);
  for (Map::Entry& part : parts) part.second = with_keys_sorted(part.second);
  std::ranges::stable_sort(parts, {}, &Map::Entry::first);
  return made_like(value, parts);
}

using PartChange = std::function<void(Parts& parts, Parts::iterator part)>;

/// The document after `change` has been at the part that `path` leads to, among its siblings.
Value changed(const Value& whole, std::span<const YamlPath::value_type> path, const PartChange& change) {
  Parts parts = parts_of(whole);
  const auto* key = std::get_if<std::string>(&path.front());
  const auto part = key ? std::ranges::find(parts, *key, &Map::Entry::first)
                        : parts.begin() + static_cast<std::ptrdiff_t>(std::get<std::size_t>(path.front()));
  if (path.size() == 1) {
    change(parts, part);
  } else {
    part->second = changed(part->second, path.subspan(1), change);
  }
  return made_like(whole, parts);
}

PartChange setting_to(const Value& value) {
  return [value](Parts& /*parts*/, Parts::iterator part) { part->second = value; };
}

void erase_part(Parts& parts, Parts::iterator part) { parts.erase(part); }
void copy_part(Parts& parts, Parts::iterator part) { parts.insert(part, Map::Entry(*part)); }

void require_document(std::string_view bytes, const Value& expected) {
  const Value found = read_back([&] { return parse_yaml(decode_text("input", bytes))->to_value(); });
  require(with_keys_sorted(found).to_json() == with_keys_sorted(expected).to_json(),
          "an edit changes what it should of a document, and nothing else");
}

/// Adds the paths to the first parts below `path`, in the order that they are written.
void add_paths(const Node& node, const YamlPath& path, std::vector<YamlPath>& paths) {
  constexpr std::size_t most = 256;
  for (std::size_t place = 0; place < node.items.size() + node.entries.size() && paths.size() < most; ++place) {
    const bool is_list = node.kind == Node::Kind::list;
    const YamlPath below = is_list ? path / place : path / node.entries[place].key;
    paths.push_back(below);
    add_paths(is_list ? *node.items[place] : *node.entries[place].value, below, paths);
  }
}

/// Makes an edit at one of the `paths`, and gives what the document must then say. The kinds are set, remove, insert,
/// copy, move and assign (=).
Value make_yaml_edit(YamlFile& file, Edit edit, const std::vector<YamlPath>& paths, const std::string& text) {
  const YamlFile before = file;
  const YamlPath& path = paths[edit.first_of(paths.size())];
  const YamlPath above = parent_of(path);
  const Node& parent = *node_at(before.root(), above);
  const auto* item = std::get_if<std::size_t>(&path.back());
  const auto expect = [&](const PartChange& change) { return changed(before.root().to_value(), path, change); };
  if (edit.kind() == 'r') {
    file.remove({path});
    return expect(erase_part);
  }
  if (edit.kind() == 'c' && item) {
    file.copy(path);
    return expect(copy_part);
  }
  if (edit.kind() == 'i' && item) {
    const std::size_t place = edit.second_of(parent.items.size() + 1);
    file.insert(above, place, yaml_string(text));
    return expect([&](Parts& parts, Parts::iterator /*part*/) {
      parts.emplace(parts.begin() + static_cast<std::ptrdiff_t>(place), "", Value(text));
    });
  }
  if (edit.kind() == 'i') {
    file.set(above / text, yaml_string(text));
    return expect([&](Parts& parts, Parts::iterator /*part*/) { parts.emplace_back(text, Value(text)); });
  }
  if (edit.kind() == 'm') {
    const std::size_t from =
        item ? *item
             : static_cast<std::size_t>(parent.find(std::get<std::string>(path.back())) - parent.entries.data());
    const std::size_t to = edit.second_of(parent.items.size() + parent.entries.size());
    file.move(above, from, to);
    return expect([&](Parts& parts, Parts::iterator part) {
      const Map::Entry moved = *part;
      parts.erase(part);
      parts.insert(parts.begin() + static_cast<std::ptrdiff_t>(to), moved);
    });
  }
  if (edit.kind() == '=') {
    const Node& wanted = *node_at(before.root(), paths[edit.second_of(paths.size())]);
    file.assign(path, wanted);
    return expect(setting_to(wanted.to_value()));
  }
  file.set(path, yaml_string(text));
  return expect(setting_to(Value(text)));
}

/// Makes an edit of a row and a column, and gives the cells that the file must then have. The kinds are set, and
/// remove, copy and insert a row, and add (+) and delete (-) a column.
CsvRows make_csv_edit(DataFile& file, const Table& table, Edit edit, const std::string& text) {
  // Lines count double, which leaves room for a new row after each.
  CsvRows rows;
  for (auto& [line, cells] : rows_of(table.source, table.separator)) rows[2 * line] = std::move(cells);
  const std::size_t row = edit.first_of(table.records.size());
  const std::size_t column = edit.second_of(table.columns.size());
  const std::string& name = table.columns[column];
  if (name.empty()) return rows;
  const Map cells{{name, Value(text)}};
  const int line = 2 * table.records[row].line;
  const auto cell_at = [](Names& texts, std::size_t place) {
    texts.resize(std::max(texts.size(), place + 1));
    return texts.begin() + static_cast<std::ptrdiff_t>(place);
  };
  if (edit.kind() == 'r') {
    file.delete_row(row);
    rows.erase(line);
  } else if (edit.kind() == 'c') {
    file.copy_row(row, cells);
    *cell_at(rows[line + 1] = rows[line], column) = text;
  } else if (edit.kind() == 'i') {
    file.set({{table.records.size(), cells}});
    *cell_at(rows[2 * table.records.back().line + 1], column) = text;
  } else if (edit.kind() == '+' || edit.kind() == '-') {
    edit.kind() == '+' ? file.add_column("More", Names(table.records.size(), text)) : file.delete_column(name);
    for (auto& [at, texts] : rows) {
      if (at < 2 * table.header_line) continue;
      const bool is_card = find_by(table.records, at / 2, &Record::line) != nullptr;
      const auto place = cell_at(texts, edit.kind() == '+' ? table.columns.size() : column);
      edit.kind() == '+' ? texts.insert(place, at == 2 * table.header_line ? "More"
                                               : is_card                   ? text
                                                                           : "")
                         : texts.erase(place);
    }
  } else {
    file.set({{row, cells}});
    *cell_at(rows[line], column) = text;
  }
  return rows;
}

/// Likewise for the cards of a YAML or JSON file. The kinds are set, remove and copy.
Value make_document_edit(DataFile& file, const Table& table, Edit edit, const std::string& text) {
  const NodePtr root = parse_yaml(table.source);
  const std::size_t row = edit.first_of(table.records.size());
  const YamlPath& path = table.records[row].path;
  const Node* card = node_at(*root, path);
  // What JSON reads one way, YAML may read another.
  if (!card) return root->to_value();
  if (edit.kind() == 'r') {
    file.delete_row(row);
    return changed(root->to_value(), path, erase_part);
  }
  if (edit.kind() == 'c' && std::holds_alternative<std::size_t>(path.back())) {
    file.copy_row(row, {});
    return changed(root->to_value(), path, copy_part);
  }
  const Node::Entry* field = card->entries.empty() ? nullptr : &card->entries[edit.second_of(card->entries.size())];
  if (!field || field->value->kind != Node::Kind::scalar || column_name(field->key).empty()) return root->to_value();
  file.set({{row, Map{{column_name(field->key), Value(text)}}}});
  const Value plain = Value::from_plain(text);
  return changed(root->to_value(), path / field->key, setting_to(plain.is_nil() ? Value(text) : plain));
}

}  // namespace

void try_strings(const SourcePtr& earlier) {
  const std::string csv = translator_csv({{"Draw $n", ""}, {"+1, \"now\"", "+1"}}, earlier);
  const char separator = parse_csv(earlier).separator;
  const auto rows = read_back([&] { return contents_of(rows_of(decode_text("input", csv), separator)); });
  for (const Names& row : contents_of(rows_of(earlier, separator))) {
    const bool is_bare = std::ssize(row) - std::ranges::count(row, "") == 1;
    require(is_bare || std::ranges::count(rows, row) > 0, "a translator's rows are kept");
  }
  require(std::ranges::any_of(rows, [](const Names& row) { return has(row, "Draw $n"); }), "each text has a row");
}

void try_yaml_edits(std::string_view input) {
  const std::string edits = take_line(input);
  const std::string text = take_line(input);
  YamlFile file(std::string(input), [&](std::string_view bytes) { return decode_text(document_name(input), bytes); });
  for (const Edit edit : edits_in(edits)) {
    // Aliases can make millions of a few lines, and each edit reads all of them several times.
    constexpr std::size_t most_values = 2'000;
    std::vector<YamlPath> paths;
    add_paths(file.root(), {}, paths);
    if (paths.empty() || file.root().to_value().weight() > most_values) return;
    Diagnostics().attempt([&] {
      const Value expected = make_yaml_edit(file, edit, paths, text);
      require_document(file.bytes(), expected);
    });
  }
}

void try_cell_edits(std::string_view input) {
  const std::string edits = take_line(input);
  const std::string text(without_padding(take_line(input)));
  const bool is_csv = input.empty() || !is_one_of(input.front(), "[{-");
  const std::filesystem::path path = is_csv ? "input.csv" : document_name(input);
  std::string bytes(input);
  for (const Edit edit : edits_in(edits)) {
    Files files;
    files.lay_over(path, bytes);
    const Table table = Tables(files).read({{path}});
    // A workbook is not edited, whatever its name.
    if (table.records.empty() || (is_csv && table.separator == '\0')) return;
    Revision revision(files, {});
    const auto file = DataFile::of(table, revision, false);
    if (is_csv) {
      const CsvRows expected = make_csv_edit(*file, table, edit, text);
      bytes = revision.bytes(path).value_or("");
      const auto encoding =
          table.source->encoding.empty() ? std::nullopt : std::optional(Located<std::string>{table.source->encoding});
      const CsvRows found = read_back([&] { return rows_of(decode_data(path, bytes, encoding), table.separator); });
      require(contents_of(found) == contents_of(expected), "an edit changes the cells that it should, and no others");
    } else {
      const Value expected = make_document_edit(*file, table, edit, text);
      bytes = revision.bytes(path).value_or("");
      require_document(bytes, expected);
    }
  }
}

}  // namespace deckle::fuzz
