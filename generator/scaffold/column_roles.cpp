#include "scaffold/column_roles.hpp"

#include <algorithm>
#include <cmath>

#include "text/markup.hpp"

namespace deckle {
namespace {

constexpr std::size_t most_stats = 5;
constexpr std::size_t most_categories = 8;

struct Column {
  std::string name;
  std::size_t longest = 0;
  bool all_counts = true;
  bool any_text = false;
  Map values{};
};

std::vector<Column> survey(const std::vector<Record>& records, Map& icons) {
  Map names;
  for (const Record& record : records) {
    for (const auto& field : record.fields) names.set(field.first, {});
  }
  std::vector<Column> columns;
  for (const std::string& name : names.names()) {
    Column& column = columns.emplace_back(Column{name});
    for (const Record& record : records) {
      const Value* value = record.fields.find(name);
      const std::string text = value ? value->to_text() : "";
      if (text.empty()) continue;
      const double* number = value->number();
      column.longest = std::max(column.longest, text.size());
      column.all_counts = column.all_counts && number && *number >= 0 && *number == std::floor(*number);
      column.any_text = column.any_text || value->text();
      column.values.set(text, {});
      for (const Span& span : parse_markup(text)) {
        if (span.is_icon) icons.set(span.text, {});
      }
    }
  }
  return columns;
}

}  // namespace

ColumnRoles guess_roles(const std::vector<Record>& records) {
  Map icons;
  std::vector<Column> columns = survey(records, icons);
  ColumnRoles roles;
  roles.icons = icons.names();
  for (const Column& column : columns) roles.longest_text = std::max(roles.longest_text, column.longest);
  // Takes the column that suits, trying the names in order; "*" matches any.
  const auto take = [&](const Names& patterns, const auto& suits) -> std::optional<std::string> {
    for (const std::string& pattern : patterns) {
      const auto found = std::find_if(columns.begin(), columns.end(), [&](const Column& column) {
        return matches_glob(pattern, column.name) && suits(column);
      });
      if (found == columns.end()) continue;
      const std::string name = found->name;
      columns.erase(found);
      return name;
    }
    return std::nullopt;
  };
  const auto is_short = [](const Column& column) { return column.longest > 0 && column.longest <= 4; };
  const auto is_text = [](const Column& column) { return column.any_text; };
  const auto is_title = [](const Column& column) { return column.any_text && column.longest <= 80; };
  roles.copies = take({"qty", "quantity", "copies", "count", "amount", "anzahl", "quantité", "cantidad"},
                      [](const Column& column) { return column.all_counts; });
  roles.title = take({"name", "title", "card", "*name", "*title"}, is_title);
  roles.cost = take({"*cost", "price", "mana", "level"}, is_short);
  roles.category = take({"type", "kind", "category", "class", "suit", "faction", "*type"}, [&](const Column& column) {
    if (!column.any_text || column.longest > 40) return false;
    roles.categories = column.values.names();
    return true;
  });
  roles.categories.resize(std::min(roles.categories.size(), most_categories));
  roles.flavor = take({"flavo*", "lore", "quote"}, is_text);
  roles.text = take({"text", "rules*", "*text", "effect", "ability", "description"}, is_text);
  if (!roles.title) roles.title = take({"*"}, is_title);
  if (!roles.text) roles.text = take({"*"}, [](const Column& column) { return column.longest > 30; });
  for (const Column& column : columns) {
    (is_short(column) && roles.stats.size() < most_stats ? roles.stats : roles.details).push_back(column.name);
  }
  return roles;
}

}  // namespace deckle
