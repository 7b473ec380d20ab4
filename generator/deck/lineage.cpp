#include "deck/lineage.hpp"

#include <charconv>

namespace deckle {

IdParts split_id(std::string_view id) {
  const std::string_view key = key_of(id);
  const std::size_t dash = key.rfind('-');
  // The first copy of a `count` has no number.
  if (dash == std::string_view::npos) return {id};
  IdParts parts{id.substr(0, id.size() - key.size() + dash)};
  std::from_chars(key.data() + dash + 1, key.data() + key.size(), parts.copy);
  return parts;
}

std::string_view key_of(std::string_view id) { return id.substr(id.rfind('/') + 1); }

Origin own_origin(const std::string& set, const std::string& group, const std::string& id) {
  return {set, group, std::string(split_id(id).row), id};
}

Origin origin_of(const LockedCard& card) {
  return card.origin ? *card.origin : own_origin(card.set, card.group, card.id);
}

std::optional<bool> came_from_printed_sets(const std::string& set, const std::vector<Card>& cards,
                                           const std::vector<Origin>& origins, const Lock& lock) {
  std::unordered_map<std::string_view, bool> was_printed;
  for (const LockedCard& card : lock.cards) was_printed.emplace(first_id(card), has(lock.sets, card.set));
  std::size_t all = 0;
  std::size_t printed = 0;
  std::size_t unprinted = 0;
  for (std::size_t index = 0; index < cards.size(); ++index) {
    if (cards[index].set != set) continue;
    ++all;
    const auto locked = was_printed.find(origins[index].id);
    if (locked != was_printed.end()) ++(locked->second ? printed : unprinted);
  }
  if (2 * printed > all) return true;
  if (2 * unprinted > all) return false;
  return std::nullopt;
}

}  // namespace deckle
