#include "scaffold/columns.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/unicode.hpp"
#include "input/tables/headings.hpp"
#include "scaffold/cell_helpers.hpp"

namespace deckle {
namespace {

constexpr char32_t first_wide = 0x2E80;

void put(Column& column, std::size_t row, const Value& value) {
  const std::string text = column.cells[row] = value.to_text();
  column.is_simple = column.is_simple && (value.text() || value.number());
  if (text.empty()) return;
  const double* number = value.number();
  column.all_counts = column.all_counts && number && *number >= 0 && *number == std::floor(*number);
  column.has_words = column.has_words || value.text();
  column.has_maps = column.has_maps || value.map() || (value.list() && std::ranges::any_of(*value.list(), &Value::map));
}

bool is_small(char32_t c) { return upper_case(c) != c; }
bool is_figure(char32_t c) { return c >= '0' && c <= '9'; }
bool is_capital(char32_t c) { return lower_case(c) != c; }

/// With a space for each `_`, and where a capital or a digit follows a small letter, or a capital a digit.
std::string spaced_out(std::string_view heading) {
  std::string words;
  char32_t before = ' ';
  for (const char32_t c : code_points(heading, ' ')) {
    if (is_small(before) ? is_capital(c) || is_figure(c) : is_figure(before) && is_capital(c)) words += ' ';
    append_utf8(words, c == '_' || c < ' ' ? ' ' : c);
    before = c;
  }
  return words;
}

bool is_sentence(const Value& value) {
  return value.text() && value.text()->size() > 12 && value.text()->find(' ') != nowhere;
}

/// The fields in which most items are a sentence, or something with a name.
Names fields_with_paragraphs(const std::vector<Record>& records) {
  std::map<std::string, std::ptrdiff_t> leads;
  for (const Record& record : records) {
    for (const auto& [field, value] : record.fields) {
      for (const Value& item : value.list() ? *value.list() : List()) {
        const Map* map = item.map();
        const bool is_named =
            map && (map->find("name") || map->find("title") || (map->size() == 1 && is_sentence(map->entry(0).second)));
        leads[field] += is_named || (is_sentence(item) && item.text()->size() > 24) ? 1 : -1;
      }
      for (const auto& [name, item] : value.map() ? *value.map() : Map()) {
        const bool has_sentence = item.map() && std::ranges::any_of(*item.map(), is_sentence, &Map::Entry::second);
        leads[field] += !is_language(name) && (is_sentence(item) || has_sentence) ? 1 : -2;
      }
    }
  }
  std::erase_if(leads, [](const auto& field) { return field.second <= 0; });
  return mapped(leads, [](const auto& field) { return field.first; });
}

}  // namespace

bool is_language(std::string_view tag) { return is_among(tag, "cs de en es fr it ja ko nl pl pt ru sv zh"); }

std::string Column::words() const { return column_alias(spaced_out(entry ? heading + " " + *entry : heading)); }

std::string Column::label() const {
  const std::string& written = entry ? *entry : heading;
  // A heading with spaces was typed to be read, and keeps its capitals.
  const bool is_typed = written.find(' ') != nowhere;
  Names words;
  std::string text = is_typed ? written : spaced_out(written);
  std::ranges::replace_if(
      text, [](unsigned char c) { return c < ' '; }, ' ');
  std::erase_if(text, [](char c) { return is_one_of(c, "{}*\\"); });
  for (const std::string_view word : split(text, ' ')) {
    if (word.empty()) continue;
    const std::u32string letters = code_points(word, ' ');
    const bool is_abbreviation = is_among(lower(word), "hp mp xp vp ap ac cr id atk def dmg str dex int spd") ||
                                 (letters.size() <= 3 && std::ranges::none_of(letters, is_small)) ||
                                 (letters.size() == 1 && !is_typed && text.ends_with(" " + std::string(word)));
    std::string& made = words.emplace_back();
    for (const char32_t c : letters) {
      append_utf8(made, is_abbreviation || (made.empty() && words.size() == 1) ? upper_case(c)
                        : is_typed                                             ? c
                                                                               : lower_case(c));
    }
  }
  return join(words, " ");
}

Names Column::values() const {
  Map seen;
  for (const std::string& cell : cells) {
    if (!cell.empty()) seen.set(cell, {});
  }
  return seen.names();
}

std::size_t Column::longest() const { return most_of(cells, length); }

std::size_t Column::usual() const {
  std::vector<std::size_t> lengths = mapped(cells, length);
  std::erase(lengths, 0);
  std::ranges::sort(lengths);
  return lengths.empty() ? 0 : lengths[(lengths.size() - 1) / 2];
}

std::size_t Column::shown_length(std::size_t row) const { return std::min(most, length(cells[row])); }

bool Column::is_printed_as_text() const {
  return role != Role::copies && role != Role::picture && role != Role::left_off && !is_color_code;
}

std::vector<Column> columns_of(const Table& table) {
  CellHelpers helpers;
  const std::vector<Record>& records = table.records;
  const Names with_paragraphs = fields_with_paragraphs(records);
  std::vector<Column> columns;
  std::vector<std::size_t> rows_with;
  std::map<std::pair<std::string, std::optional<std::string>>, std::size_t> places;
  for (std::size_t row = 0; row < records.size(); ++row) {
    const auto add = [&](const std::string& field, const std::optional<std::string>& entry, const Value& value) {
      const auto [place, is_new] = places.try_emplace({field, entry}, columns.size());
      if (is_new) {
        const Value* heading = table.headings.find(field);
        Column& column =
            columns.emplace_back(Column{field, entry, heading ? heading->to_text() : field, Names(records.size())});
        column.has_paragraphs = has(with_paragraphs, field);
        column.is_hidden = has(table.hidden, field);
        rows_with.push_back(0);
      }
      put(columns[place->second], row, value);
      ++rows_with[place->second];
    };
    for (const auto& [field, value] : records[row].fields) {
      if (has(with_paragraphs, field)) {
        add(field, std::nullopt, Value(helpers.call("Paragraphs", value)));
        continue;
      }
      if (!value.map()) add(field, std::nullopt, value);
      for (const auto& [entry, inner] : value.map() ? *value.map() : Map()) add(field, entry, inner);
    }
  }
  for (std::size_t i = 0; i < columns.size(); ++i) {
    columns[i].is_simple =
        columns[i].is_simple && !columns[i].entry && !columns[i].has_paragraphs && rows_with[i] == records.size();
  }
  return columns;
}

std::size_t length(std::string_view text) {
  constexpr std::size_t line_break = 25;
  const auto room_for = [](char32_t c) -> std::size_t { return c == '\n' ? line_break : c >= first_wide ? 2 : 1; };
  return sum_of(code_points(text, ' '), room_for);
}

std::size_t longest_word(std::string_view text) {
  std::size_t longest = 0;
  std::size_t letters = 0;
  for (const char32_t c : code_points(text, ' ')) {
    letters = c <= ' ' || c >= first_wide ? 0 : letters + 1;
    longest = std::max(longest, letters);
  }
  return longest;
}

}  // namespace deckle
