#pragma once

#include "core/card.hpp"
#include "deck/lock.hpp"

/// Ids, and how they lead from a card back to the lock.
namespace deckle {

/// An id in its two parts.
struct IdParts {
  std::string_view row;
  std::size_t copy = 1;
};

IdParts split_id(std::string_view id);

/// The last part of an id, which stays when its set or group is renamed.
std::string_view key_of(std::string_view id);

/// The origin of a card that has never moved.
Origin own_origin(const std::string& set, const std::string& group, const std::string& id);
Origin origin_of(const LockedCard& card);
/// The id of its origin, which no other card of a lock has, and which it keeps from one lock to the next.
inline const std::string& first_id(const LockedCard& card) { return card.origin ? card.origin->id : card.id; }

/// Whether a set that the lock does not know by name is on the table, going by where most of its cards came from.
/// Nothing if most of them are new. `origins` has an entry for each card.
std::optional<bool> came_from_printed_sets(const std::string& set, const std::vector<Card>& cards,
                                           const std::vector<Origin>& origins, const Lock& lock);

}  // namespace deckle
