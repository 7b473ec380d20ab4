#include "project/starter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/limits.hpp"
#include "core/output.hpp"
#include "deck/deck.hpp"
#include "embedded/starter_back_yaml.hpp"
#include "embedded/starter_cards_csv.hpp"
#include "embedded/starter_deck_yaml.hpp"
#include "embedded/starter_front_yaml.hpp"
#include "input/csv_table.hpp"
#include "layout/fonts.hpp"
#include "project/bundled.hpp"
#include "project/column_roles.hpp"
#include "project/schema.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

/// Dark enough for white text, and far apart for the colour-blind.
constexpr std::array<std::string_view, 8> palette{"#0f6fa8", "#b8480b", "#0b7f5f", "#9c4a82",
                                                  "#8a6a00", "#3d4a9e", "#6b4a32", "#4b5560"};

/// An icon that is called after one of these shapes gets it; any other gets a disc to stand in for it.
std::string icon_svg(const std::string& name, std::size_t number) {
  std::string body = fmt::format(R"(<circle cx="10" cy="10" r="10" fill="{}"/>)", palette[number % palette.size()]);
  if (const auto initial = static_cast<unsigned char>(name.front()); initial < 0x80) {
    body += fmt::format(
        R"(<text x="10" y="15" font-family="Lato" font-weight="bold" font-size="14" text-anchor="middle" fill="#fff">{}</text>)",
        name.front());
  }
  if (name == "heart") {
    body =
        R"(<path fill="#c9352b" d="M10 20C3 14 0 10.5 0 6.5a5.2 5.2 0 0 1 10-2a5.2 5.2 0 0 1 10 2C20 10.5 17 14 10 20Z"/>)";
  }
  if (name == "star") {
    body = R"(<path fill="#e69f00" d="M10 .6l3.1 6.4l6.9 1l-5 5l1.2 7L10 16.7L3.8 20L5 13L0 8l6.9-1Z"/>)";
  }
  if (name == "coin") {
    body =
        R"(<circle cx="10" cy="10" r="10" fill="#e69f00"/><circle cx="10" cy="10" r="6" fill="none" stroke="#fff3c4" stroke-width="2"/>)";
  }
  return fmt::format("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 20 20\">\n  {}\n</svg>\n", body);
}

/// Users' text as a YAML string that is not evaluated.
std::string yaml_text(std::string_view text) {
  std::string doubled;
  for (const char c : text) doubled.append(c == '$' ? 2 : 1, c);
  return Value(doubled).to_json();
}

std::string heading(const std::string& column) {
  std::string words = column;
  std::replace(words.begin(), words.end(), '_', ' ');
  if (words.front() >= 'a' && words.front() <= 'z') words.front() = static_cast<char>(words.front() - 'a' + 'A');
  return words;
}

/// A column as text, or empty text on a card that lacks it.
std::string typed_expression(const std::string& column) {
  const bool is_word = !is_digit(column.front()) &&
                       column.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
  return is_word && !has({"and", "break", "do", "else", "end", "for", "function", "if", "in", "local", "not", "or",
                          "repeat", "return", "then", "until", "while"},
                         column)
             ? fmt::format("${{typed.{} or \"\"}}", column)
             : fmt::format("${{typed[{}] or \"\"}}", Value(column).to_json());
}

/// Fills a starter file: `@name@` becomes its value, and a line whose value is absent is left out.
std::string fill(std::string_view pattern,
                 const std::map<std::string, std::optional<std::string>, std::less<>>& values) {
  std::string text;
  for (const std::string_view line : split(trim(pattern), '\n')) {
    const auto parts = split(line, '@');
    if (parts.size() != 3) {
      text += fmt::format("{}\n", line);
    } else if (const auto& value = values.find(parts[1])->second) {
      text += fmt::format("{}{}{}\n", parts[0], *value, parts[2]);
    }
  }
  return text;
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
  Files files;
  const Names families = Fonts({}, files).families_for(all_text);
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
  const std::string cards(embedded::starter_cards_csv);
  return starter_around(name, "cards.csv", cards, read_csv_table(make_source("cards.csv", cards), {}));
}

Starter starter_from_table(const std::string& name, const fs::path& table) {
  Files files;
  const std::vector<Record> records = read_table(files, table, {}, {});
  return starter_around(name, table, files.read(table, "the data file", limits::csv_bytes, {}), records);
}

Starter starter_like(const std::string& game) {
  if (!has(bundled_names(), game)) {
    throw Error(Location::of_flag("--like"), "there is no bundled deck " + quote(game), suggest(game, bundled_names()));
  }
  const fs::path root = fs::absolute(bundled_folder()).parent_path();
  Files files;
  Starter starter{fs::path("decks") / (game + ".yaml"), {}};
  const auto copy = [&](const fs::path& path) {
    starter.files[path.lexically_relative(root)] = files.read(path, "the file", limits::asset_bytes, {});
  };
  copy(root / starter.deck);
  for (const char* part : {"decks", "templates", "art"}) {
    std::error_code absent;
    for (const auto& entry : fs::recursive_directory_iterator(root / part / game, absent)) {
      if (entry.is_regular_file()) copy(entry.path());
    }
  }
  return starter;
}

void write_starter(const Starter& starter, const fs::path& folder) {
  Output output;
  std::vector<fs::path> missing;
  for (const auto& [name, bytes] : starter.files) {
    const fs::path path = folder / name;
    std::error_code error;
    // The user's own spreadsheet may already be where the deck wants it.
    const bool is_in_place = name == starter.data && fs::is_regular_file(path, error) &&
                             Files().read(path, "the file", limits::csv_bytes, {}) == bytes;
    if (is_in_place) continue;
    if (fs::exists(fs::symlink_status(path, error))) {
      throw Error(Location::of_file(path), "this file exists already, so nothing was written",
                  "choose a new or empty folder");
    }
    missing.push_back(name);
  }
  for (const fs::path& name : missing) output.add(folder / name, starter.files.at(name));
  output.commit();
}

}  // namespace deckle
