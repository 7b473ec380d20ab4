#include "fuzz/targets.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>

#include "app/common/diagnostic_text.hpp"
#include "core/json.hpp"
#include "core/numbers.hpp"
#include "core/unicode.hpp"
#include "deck/checks.hpp"
#include "deck/deck_file.hpp"
#include "deck/generate.hpp"
#include "deck/lock/versions.hpp"
#include "fuzz/editors.hpp"
#include "fuzz/helpers.hpp"
#include "input/encoding.hpp"
#include "input/expr/lua.hpp"
#include "input/markdown/markdown.hpp"
#include "input/tables/csv.hpp"
#include "input/tables/document.hpp"
#include "input/tables/json_reader.hpp"
#include "input/workbook/number_format.hpp"
#include "input/workbook/workbook.hpp"
#include "input/yaml/edit.hpp"
#include "input/yaml/parser.hpp"
#include "layout/composer.hpp"
#include "layout/layers/leaves.hpp"
#include "layout/preflight/preflight.hpp"
#include "layout/rulebook/rulebook.hpp"
#include "project/deck_assets.hpp"
#include "scene/fingerprint.hpp"

namespace deckle::fuzz {
namespace {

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
