#include "deck/lock/origin.hpp"

#include <charconv>

#include "core/card.hpp"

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

Origin own_origin(const std::string& set, const std::string& group, const std::string& id) {
  return {set, group, std::string(split_id(id).row), id};
}

}  // namespace deckle
