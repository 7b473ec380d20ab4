#include "scaffold/columns.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/unicode.hpp"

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

char upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

}  // namespace

std::string Column::label() const {
  std::string words = entry.value_or(field);
  std::ranges::replace(words, '_', ' ');
  const bool is_abbreviation = words.size() <= 2 || has({"atk", "def", "dmg", "str", "dex", "int", "spd"}, words);
  const auto end = is_abbreviation ? words.end() : words.begin() + 1;
  std::transform(words.begin(), end, words.begin(), upper);
  return words;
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
  return role != Role::copies && role != Role::picture && role != Role::left_off;
}

std::vector<Column> columns_of(const std::vector<Record>& records) {
  std::vector<Column> columns;
  std::vector<std::size_t> rows_with;
  std::map<std::pair<std::string, std::optional<std::string>>, std::size_t> places;
  for (std::size_t row = 0; row < records.size(); ++row) {
    const auto add = [&](const std::string& field, const std::optional<std::string>& entry, const Value& value) {
      const auto [place, is_new] = places.try_emplace({field, entry}, columns.size());
      if (is_new) {
        columns.push_back({field, entry, Names(records.size())});
        rows_with.push_back(0);
      }
      put(columns[place->second], row, value);
      ++rows_with[place->second];
    };
    for (const auto& [field, value] : records[row].fields) {
      if (!value.map()) add(field, std::nullopt, value);
      for (const auto& [entry, inner] : value.map() ? *value.map() : Map()) add(field, entry, inner);
    }
  }
  for (std::size_t i = 0; i < columns.size(); ++i) {
    columns[i].is_simple = columns[i].is_simple && !columns[i].entry && rows_with[i] == records.size();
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
