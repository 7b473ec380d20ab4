#include "deck/statistics.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "deck/draws/numbering.hpp"

namespace deckle {
namespace {

List items_of(const Card& card, const std::string& field) {
  const Value* value = card.fields.find(field);
  if (!value || value->is_nil()) return {};
  return value->list() ? *value->list() : List{*value};
}

/// `first` and then the field's values: numbers in order, anything else as it comes.
Numbering values_of(const CardRefs& cards, const std::string& field, const List& first) {
  Numbering seen;
  for (const Value& value : first) seen.add(value);
  for (const Card* card : cards) {
    for (const Value& value : items_of(*card, field)) seen.add(value);
  }
  List values = seen.values();
  std::ranges::stable_sort(values, [](const Value& a, const Value& b) { return a.number() && natural_less(a, b); });
  Numbering ordered;
  for (const Value& value : values) ordered.add(value);
  return ordered;
}

FieldStatistics count_field(const CardRefs& cards, const std::string& field, const std::vector<PickNote>& notes,
                            const std::optional<Located<std::string>>& by) {
  FieldStatistics result{field, {}, {}, {}};
  List options;
  for (const PickNote& note : notes) {
    if (note.field != field || !note.sets.contains(cards.front()->set)) continue;
    result.pickers.push_back(&note);
    options.insert(options.end(), note.options.begin(), note.options.end());
  }
  Numbering values = values_of(cards, field, options);
  const CardRefs holders = filtered(cards, [&](const Card* card) { return card->fields.find(field); });
  Numbering across = by ? values_of(holders, by->value, {}) : Numbering();
  result.across = across.values();
  if (by && values.values().size() * result.across.size() > limits::values) {
    throw Error(by->where, quote(field) + " and " + quote(by->value) + " have too many values to cross",
                "choose a field with fewer values");
  }
  for (const Value& value : values.values()) {
    result.tallies.push_back({value, 0, std::vector<std::size_t>(result.across.size())});
  }
  for (const Card* card : holders) {
    for (const Value& value : items_of(*card, field)) {
      ValueCount& tally = result.tallies[values.add(value).first];
      ++tally.count;
      for (const Value& other : by ? items_of(*card, by->value) : List()) ++tally.split[across.add(other).first];
    }
  }
  return result;
}

Value to_value(const FieldStatistics& field) {
  List values;
  for (const ValueCount& tally : field.tallies) {
    Map entry{{"value", tally.value}, {"count", Value(tally.count)}};
    Map split;
    for (std::size_t i = 0; i < field.across.size(); ++i) split.set(field.across[i].to_text(), Value(tally.split[i]));
    if (!split.empty()) entry.set("by", Value(split));
    values.emplace_back(std::move(entry));
  }
  const List pickers = mapped<Value>(field.pickers, [](const PickNote* note) {
    return Map{{"margin", Value(static_cast<double>(note->margin))}, {"penalty", Value(note->penalties)}};
  });
  return Value(Map{{"values", Value(values)}, {"pickers", Value(pickers)}});
}

}  // namespace

std::vector<SetStatistics> count_values(const CardRefs& cards, const std::vector<PickNote>& notes,
                                        const std::optional<Located<std::string>>& by) {
  std::vector<SetStatistics> sets;
  for (auto first = cards.begin(); first != cards.end();) {
    const auto last = std::find_if(first, cards.end(), [&](const Card* card) { return card->set != (*first)->set; });
    CardRefs counted(first, last);
    if (by) std::erase_if(counted, [&](const Card* card) { return !card->fields.find(by->value); });
    SetStatistics& set = sets.emplace_back(SetStatistics{(*first)->set, counted.size(), {}});
    for (const std::string& field : field_names(counted)) {
      if (!by || field != by->value) set.fields.push_back(count_field(counted, field, notes, by));
    }
    first = last;
  }
  return sets;
}

Value to_value(const std::vector<SetStatistics>& statistics) {
  Map sets;
  for (const SetStatistics& set : statistics) {
    Map fields;
    for (const FieldStatistics& field : set.fields) fields.set(field.field, to_value(field));
    sets.set(set.set, Value(Map{{"cards", Value(set.cards)}, {"fields", Value(fields)}}));
  }
  return Value(Map{{"sets", Value(sets)}});
}

}  // namespace deckle
