#include "deck/lock/outline.hpp"

#include <map>

#include "core/limit_passed.hpp"
#include "core/limits.hpp"
#include "input/expr/lua.hpp"

namespace deckle {
namespace {

std::vector<Row> readable_rows(const Deck& deck, const Set& set, const Group& group, Lua& lua, Tables& tables) {
  Diagnostics unheard;
  std::vector<Row> rows;
  try {
    RowDoubts doubts;
    unheard.attempt([&] { rows = read_rows(deck, set, group, lua, tables, doubts, unheard); });
  } catch (const LimitPassed&) {
    return {};
  }
  return rows;
}

void add_group(const Deck& deck, const Set& set, const Group& group, std::vector<Row> rows, Outline& outline) {
  const std::size_t first = outline.rows.size();
  Map names;
  for (Row& row : rows) {
    for (const auto& column : row.fields) names.set(column.first, {});
    Traits cells = traits_of(row.fields);
    // The lock has only what the group's field made of such a cell.
    for (const Field& field : group.fields) {
      if (const Trait* cell = find_trait(cells, Hash().add(field.name).value())) {
        cells.erase(cells.begin() + (cell - cells.data()));
      }
    }
    outline.rows.push_back({outline.groups.size(), std::move(row.key), source_hash(row.fields), std::move(cells)});
  }
  for (const Field* field : deck.fields_of(set, group)) names.set(field->name, {});
  outline.groups.push_back({set.name, group.name, first, outline.rows.size(), names.names()});
}

}  // namespace

Outline outline_of(const Deck& deck, Tables& tables) {
  Lua lua(deck.script);
  Outline outline;
  for (const Set& set : deck.sets) {
    for (const Group& group : set.groups) {
      // Rows may have no copies, so a deck can have more of them than cards.
      const bool has_room = outline.rows.size() <= limits::combinations;
      add_group(deck, set, group, has_room ? readable_rows(deck, set, group, lua, tables) : std::vector<Row>(),
                outline);
    }
  }
  return outline;
}

Outline outline_of(const Lock& lock) {
  std::map<std::pair<std::string_view, std::string_view>, std::size_t> numbers;
  std::vector<std::vector<const LockedCard*>> groups;
  for (const LockedCard& card : lock.cards) {
    const auto [entry, is_new] = numbers.try_emplace({card.set, card.group}, groups.size());
    if (is_new) groups.emplace_back();
    groups[entry->second].push_back(&card);
  }
  Outline outline;
  for (const auto& cards : groups) {
    const std::size_t first = outline.rows.size();
    Map names;
    for (const LockedCard* card : cards) {
      for (const auto& field : card->fields) names.set(field.first, {});
      const std::string_view key = key_of(split_id(card->id).row);
      if (outline.rows.size() == first || outline.rows.back().key != key ||
          outline.rows.back().source != card->source) {
        outline.rows.push_back({outline.groups.size(), std::string(key), card->source, traits_of(card->fields)});
      }
      outline.rows.back().cards.push_back(card);
    }
    outline.groups.push_back({cards.front()->set, cards.front()->group, first, outline.rows.size(), names.names()});
  }
  return outline;
}

}  // namespace deckle
