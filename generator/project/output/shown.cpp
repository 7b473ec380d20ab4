#include "project/output/shown.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace deckle {
namespace {

/// Spells the id again from the fields that are read. They are compared by value, because `fields` can replace the
/// one that an id was made from.
template <typename IsRead>
bool shows_key(const Card& card, const CardSource& source, const IsRead& is_read) {
  if (std::holds_alternative<CountSource>(source)) return true;
  const auto is_key = [&](const std::string& key) { return card.id.ends_with(fmt::format("/{}-{}", key, card.copy)); };
  if (std::holds_alternative<EachSource>(source)) {
    // The lists of `each` are a card's first fields.
    std::string key;
    for (const auto& [name, value] : card.fields) {
      if (!is_read(&value)) break;
      key += (key.empty() ? "" : "-") + id_part(value.to_text());
      if (is_key(key) || is_key(id_part(key))) return true;
    }
    return false;
  }
  const std::array keys{card.fields.find("id"), card.fields.find("key"), card.fields.find("name")};
  // A row with none of those goes by its number.
  return std::ranges::all_of(keys, std::logical_not()) ||
         std::ranges::any_of(keys, [&](const Value* key) { return is_read(key) && is_key(id_part(key->to_text())); });
}

}  // namespace

std::string shown_id(const Project& project, const Faces& faces, Sides sides) {
  const Card& card = *faces.card;
  const CardReads& first = sides == Sides::back ? faces.back_reads : faces.front_reads;
  const CardReads& last = sides == Sides::front ? faces.front_reads : faces.back_reads;
  const auto is_read = [&](const Value* field) { return first.fields.contains(field) || last.fields.contains(field); };
  if (first.id || last.id || shows_key(card, project.deck().group_of(card).source, is_read)) return card.id;
  // A group's cards lie together. Its own ids end in a copy number, so none of them is a number alone.
  const Card* start = std::partition_point(project.all_cards().data(), &card, [&](const Card& other) {
    return other.set != card.set || other.group != card.group;
  });
  return fmt::format("{}/{}", without_key(card.id), &card - start + 1);
}

std::string shown_name(const Faces& faces, Side side) {
  const CardReads& reads = side == Side::front ? faces.front_reads : faces.back_reads;
  for (const char* name : {"name", "title"}) {
    const Value* field = faces.card->fields.find(name);
    if (reads.fields.contains(field) && field->truthy()) return field->to_text();
  }
  return "";
}

}  // namespace deckle
