#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/names.hpp"
#include "deck/deck.hpp"
#include "embedded/starter_back_yaml.hpp"
#include "embedded/starter_cards_csv.hpp"
#include "embedded/starter_deck_yaml.hpp"
#include "embedded/starter_front_yaml.hpp"
#include "input/tables/csv.hpp"
#include "scaffold/column_roles.hpp"
#include "scaffold/icons.hpp"
#include "scaffold/schema.hpp"
#include "scaffold/starter.hpp"
#include "scaffold/yaml_writing.hpp"
#include "text/fonts.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

std::string heading(const std::string& column) {
  std::string words = column;
  std::replace(words.begin(), words.end(), '_', ' ');
  if (words.front() >= 'a' && words.front() <= 'z') words.front() = static_cast<char>(words.front() - 'a' + 'A');
  return words;
}

/// Builds the deck and its templates around whatever columns the records have.
Starter starter_around(const std::string& name, const fs::path& table, std::string bytes,
                       const std::vector<Record>& records) {
  if (records.empty()) {
    throw Error(Location::of_file(table), "this file has no cards", "add a row for each card under the column names");
  }
  const ColumnRoles roles = guess_roles(records);
  const auto reference = [&](const std::string& column) {
    const bool on_every_card = std::all_of(records.begin(), records.end(), [&](const Record& record) {
      return record.fields.find(column) && !record.fields.find(column)->is_nil();
    });
    if (on_every_card && !is_digit(column.front()) && slug(column, '_') == column) return "$" + column;
    return typed_expression(column);
  };
  const auto or_empty = [&](const std::optional<std::string>& column) { return column ? reference(*column) : "\"\""; };
  const auto labelled = [&](const Names& columns) {
    std::string list;
    for (const std::string& column : columns) {
      list += fmt::format("\n    - label: {}\n      value: {}", yaml_text(heading(column)), typed_expression(column));
    }
    return list.empty() ? " []" : list;
  };
  std::string any_stat;
  for (const std::string& column : roles.stats) {
    any_stat += (any_stat.empty() ? "" : " or ") + fmt::format("(typed[{}] or \"\") ~= \"\"", Value(column).to_json());
  }
  const std::size_t details_height = std::min<std::size_t>(6 * roles.details.size(), roles.text ? 22 : 37);
  const bool has_room_for_picture = roles.longest_text + 10 * details_height <= 130;
  const fs::path data = "cards" + (table.has_extension() ? lower(table.extension().string()) : ".csv");
  Starter starter{id_part(name) + ".yaml", {{data, std::move(bytes)}}, data};
  if (starter.deck == data) starter.deck = "deck.yaml";
  std::string all_text = name;
  for (const Record& record : records) all_text += Value(record.fields).to_json();
  const Names families = Fonts().families_for(all_text);
  // Fonts for other scripts often have no bold or italic.
  const bool has_styles = families.size() == 1;
  const auto font = [&](const std::string& style) {
    return yaml_text(join(families, ", ") + (has_styles ? style : ""));
  };
  std::string colors;
  for (std::size_t i = 0; i < roles.categories.size(); ++i) {
    colors += fmt::format("\n    {}: \"{}\"", Value(roles.categories[i]).to_json(), palette[i]);
  }
  std::string icons;
  for (std::size_t i = 0; i < roles.icons.size(); ++i) {
    const std::string file = fmt::format("art/{}.svg", id_part(roles.icons[i]));
    icons += fmt::format("\n  {}: {}", Value(roles.icons[i]).to_json(), file);
    starter.files[file] = icon_svg(roles.icons[i], i);
  }
  starter.files[starter.deck] = fill(embedded::starter_deck_yaml,
                                     {{"name", yaml_text(name)},
                                      {"deck", starter.deck.string()},
                                      {"data", data.string()},
                                      {"copies", roles.copies ? std::optional(reference(*roles.copies)) : std::nullopt},
                                      {"colors", colors.empty() ? " {}" : colors},
                                      {"icons", icons.empty() ? " {}" : icons}});
  starter.files["templates/front.yaml"] =
      fill(embedded::starter_front_yaml, {{"title", or_empty(roles.title)},
                                          {"cost", or_empty(roles.cost)},
                                          {"category", or_empty(roles.category)},
                                          {"text", or_empty(roles.text)},
                                          {"flavor", or_empty(roles.flavor)},
                                          {"stats", labelled(roles.stats)},
                                          {"plain", font("")},
                                          {"bold", font(" Bold")},
                                          {"italic", font(" Italic")},
                                          {"label", has_styles ? "**${detail.label}:**" : "${detail.label}:"},
                                          {"details", labelled(roles.details)},
                                          {"any_stat", any_stat.empty() ? "false" : "${" + any_stat + "}"},
                                          {"details_height", std::to_string(details_height)},
                                          {"picture_height", has_room_for_picture ? "22" : "0"}});
  starter.files["templates/back.yaml"] =
      fill(embedded::starter_back_yaml, {{"name", yaml_text(name)}, {"bold", font(" Bold")}});
  starter.files["schemas/deck.json"] = json_schema(FileKind::deck);
  starter.files["schemas/template.json"] = json_schema(FileKind::layout);
  return starter;
}

}  // namespace

Starter example_starter(const std::string& name) {
  Diagnostics notes;
  const std::string cards(embedded::starter_cards_csv);
  return starter_around(name, "cards.csv", cards, read_grid(parse_csv(make_source("cards.csv", cards)), {}, notes));
}

Starter starter_from_table(const std::string& name, const fs::path& table) {
  Files files;
  Tables tables(files);
  const std::vector<Record> records = tables.read({{table}});
  Starter starter =
      starter_around(name, table, files.read(table, "the data file", limits::workbook_bytes, {}), records);
  starter.notes = tables.notes();
  return starter;
}

}  // namespace deckle
