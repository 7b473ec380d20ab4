#include "fuzz/targets.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <functional>
#include <map>
#include <span>
#include <stdexcept>

#include "app/common/diagnostic_text.hpp"
#include "app/server/editing/data_file.hpp"
#include "core/json.hpp"
#include "core/numbers.hpp"
#include "core/unicode.hpp"
#include "deck/checks.hpp"
#include "deck/deck_file.hpp"
#include "deck/generate.hpp"
#include "deck/lock/versions.hpp"
#include "input/encoding.hpp"
#include "input/expr/lua.hpp"
#include "input/markdown/markdown.hpp"
#include "input/tables/cells.hpp"
#include "input/tables/csv.hpp"
#include "input/tables/document.hpp"
#include "input/tables/headings.hpp"
#include "input/tables/json_reader.hpp"
#include "input/tables/table.hpp"
#include "input/workbook/number_format.hpp"
#include "input/workbook/workbook.hpp"
#include "input/yaml/edit.hpp"
#include "input/yaml/parser.hpp"
#include "input/yaml/writing.hpp"
#include "layout/composer.hpp"
#include "layout/layers/leaves.hpp"
#include "layout/preflight/preflight.hpp"
#include "layout/rulebook/rulebook.hpp"
#include "project/deck_assets.hpp"
#include "project/output/translator_file.hpp"
#include "scene/fingerprint.hpp"

namespace deckle::fuzz {
namespace {

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

/// Whatever we accept, we must be able to write as JSON.
void require_json(const Value& value) {
  const bool parsed = Diagnostics().attempt([&] { parse_json(make_source("", value.to_json())); });
  require(parsed, "a value gives valid JSON");
}

const Map& sample_names() {
  static const Map names{
      {"n", Value(3)}, {"name", Value("Orc")}, {"items", list_of({"a", "b"})}, {"costs", Value(Map{{"a", Value(1)}})}};
  return names;
}

void try_deck(const SourcePtr& source, Diagnostics& problems) {
  Files files;
  const Deck deck = read_deck(*parse_yaml(source), {}, files, problems);
  if (problems.has_errors()) return;
  const Generated generated = generate(deck, files);
  run_required_checks(deck, generated.cards, problems);
  if (!generated.cards.empty()) require_json(Value(generated.cards.front().fields));
}

DeckAssets& sample_assets() {
  static Files files;
  static const Deck deck;
  static DeckAssets assets(files, deck, std::async(std::launch::deferred, installed_fonts));
  return assets;
}

Composer& sample_composer() {
  static const Scene blank{{{30, 26}, CardShape::hex}};
  static Composer composer(
      sample_assets(), [](const std::string& /*name*/, const Location& /*where*/) -> const Scene& { return blank; });
  return composer;
}

void try_template(const SourcePtr& source, Diagnostics& problems) {
  Lua lua;
  const Template layout = read_template(parse_yaml(source));
  SharedSizes sizes;
  const Scene scene =
      sample_composer().compose(layout, {{63.5, 88.9}}, RootScope(lua, sample_names(), {}), {}, sizes, problems);
  preflight(scene, sample_assets(), std::nullopt, problems);
  fingerprint(scene);
}

void try_image(std::string_view bytes) {
  static const auto fonts = std::make_shared<const Fonts>();
  Pictures().load("input.svg", "", std::string(bytes), "",
                  {[] { return fonts; }, [](const auto& /*path*/) -> std::string { throw Error({}, "no such file"); }},
                  std::make_shared<Files>());
}

void try_markup(const SourcePtr& source) {
  const auto letters = [](std::string text) {
    std::erase_if(text, [](char c) { return std::string_view("*{}\\n\n").find(c) != std::string_view::npos; });
    return text;
  };
  std::string shown;
  for (const Span& span : parse_markup(source->text)) shown += span.text;
  require(letters(shown) == letters(source->text), "markup drops nothing but markup");
}

void try_interpolation(const SourcePtr& source) {
  Node node;
  node.where = {source, 1, 1};
  node.text = source->text;
  Lua lua;
  require_json(Expr(node, "text").evaluate(RootScope(lua, sample_names(), {})));
}

void try_workbook(std::string_view input, Diagnostics& notes) {
  const std::string bytes = input.starts_with("PK") ? std::string(input) : zipped(input);
  for (const Record& record : read_grid(read_sheet("input", bytes, std::nullopt, {"die"}, notes), {}, notes).records) {
    require_json(Value(record.fields));
  }
}

void try_lock(const SourcePtr& source) {
  const std::string text = to_text(parse_lock(source));
  bool same = false;
  Diagnostics().attempt([&] { same = to_text(parse_lock(make_source("", text))) == text; });
  require(same, "a lock that we write reads back the same");
}

/// Takes the first line off an input.
std::string take_line(std::string_view& input) {
  const std::string_view line = input.substr(0, input.find('\n'));
  input.remove_prefix(std::min(input.size(), line.size() + 1));
  return decode_text("input", line)->text;
}

/// What the input is called if it is to be read as JSON or as YAML.
std::string document_name(std::string_view input) {
  return input.starts_with('[') || input.starts_with('{') ? "input.json" : "input.yaml";
}

void try_markdown(const SourcePtr& source, Diagnostics& problems) {
  for (const markdown::Block& block : markdown::parse(source)) {
    if (block.words.empty()) continue;
    problems.attempt([&] { markdown::parse_words(markdown::to_text(block.words), block.where); });
  }
  Lua lua;
  const RootScope root(lua, sample_names(), {});
  RulebookDesign design{{105, 148}};
  design.cards_matching = [](const std::string& /*pattern*/, const Location& /*where*/) { return Names{"a", "b"}; };
  for (const Scene& page : set_rulebook(source, design, CardScope(root, Hash()), sample_composer(), problems).pages)
    fingerprint(page);
}

/// The first line is `at`, or empty.
void try_data(std::string_view input, Diagnostics& doubts) {
  const std::string at = take_line(input);
  const SourcePtr source = decode_text(document_name(input), input);
  const bool is_json = source->path.extension() == ".json";
  card_paths(source, is_json);
  const Table table =
      read_document(source, is_json, at.empty() ? std::nullopt : std::optional(Located<std::string>{at}), doubts);
  const NodePtr root = is_json ? nullptr : parse_yaml(source);
  for (const Record& record : table.records) {
    require_json(Value(record.fields));
    require(!root || node_at(*root, record.path) != nullptr, "a card's path leads to it");
  }
}

/// The first line is a number, and the rest a format's code.
void try_number(std::string_view input) {
  const double given = parse_number(take_line(input)).value_or(1);
  // A workbook with a longer code is refused.
  const NumberFormat format(decode_text("input", input.substr(0, 1'000))->text);
  const auto [before, after] = format.around_text();
  for (const double number : {given, -given, 0.0})
    require(is_valid_text(before + format.show(number) + after), "a number is shown as valid text");
}

void try_path(const SourcePtr& source) {
  const Path path = parse_path_data(source->text, {source});
  require(path.segments().empty() || path.segments().front().verb == Path::Verb::move, "a path starts with a move");
  static_cast<void>(path.contains(path.bounds().center()));
}

void try_version(std::string_view input) {
  const auto rewritten = [](std::string_view record) {
    Files files;
    files.lay_over("input.versions/1.json", std::string(record));
    // The folder itself must seem to be there.
    files.lay_over("input.versions", "folder");
    return Versions(files, "input.yaml").all().at(0).to_text();
  };
  const std::string text = rewritten(input);
  bool same = false;
  Diagnostics().attempt([&] { same = rewritten(text) == text; });
  require(same, "a version that we write reads back the same");
}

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

/// The file is CSV, unless it starts as a list or a map does.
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

}  // namespace

std::string zipped(std::string_view parts) {
  const auto bytes_of = [](std::size_t number, int size) {
    std::string bytes;
    for (; size > 0; --size, number >>= 8U) bytes += static_cast<char>(number & 0xFFU);
    return bytes;
  };
  std::string files;
  std::string directory;
  const auto list = split(parts, '\f');
  for (const std::string_view part : list) {
    const std::string name(part.substr(0, part.find('\n')));
    const std::string text(part.substr(std::min(name.size() + 1, part.size())));
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size());
    const std::string header = bytes_of(20, 2) + bytes_of(0, 8) + bytes_of(checksum, 4) + bytes_of(text.size(), 4) +
                               bytes_of(text.size(), 4) + bytes_of(name.size(), 4);
    directory +=
        fmt::format("PK\1\2{}{}{}{}{}", bytes_of(20, 2), header, bytes_of(0, 10), bytes_of(files.size(), 4), name);
    files += fmt::format("PK\3\4{}{}{}", header, name, text);
  }
  return files + directory + "PK\5\6" + bytes_of(0, 4) + bytes_of(list.size(), 2) + bytes_of(list.size(), 2) +
         bytes_of(directory.size(), 4) + bytes_of(files.size(), 4) + bytes_of(0, 2);
}

void run_target(std::string_view target, std::string_view bytes) {
  Diagnostics problems;
  try {
    if (target == "image") try_image(bytes);
    if (target == "workbook") try_workbook(bytes, problems);
    if (target == "data") try_data(bytes, problems);
    if (target == "number") try_number(bytes);
    if (target == "version") try_version(bytes);
    if (target == "yaml-edit") try_yaml_edits(bytes);
    if (target == "cell-edit") try_cell_edits(bytes);
    const SourcePtr source = decode_text("input", bytes);
    if (target == "deck") try_deck(source, problems);
    if (target == "template") try_template(source, problems);
    if (target == "csv") read_grid(parse_csv(source), {}, problems);
    if (target == "markup") try_markup(source);
    if (target == "interpolation") try_interpolation(source);
    if (target == "lock") try_lock(source);
    if (target == "markdown") try_markdown(source, problems);
    if (target == "strings") try_strings(source);
    if (target == "path") try_path(source);
  } catch (const Error& error) {
    problems.add_all(error);
  } catch (const LimitPassed& limit) {
    problems.add(limit.reason);
  }
  for (const Diagnostic& problem : problems.all()) require(!to_string(problem).empty(), "a problem has a message");
}

}  // namespace deckle::fuzz
