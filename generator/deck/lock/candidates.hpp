#pragma once

#include <map>

#include "deck/lock/draw_names.hpp"
#include "deck/lock/lock.hpp"
#include "deck/rows.hpp"

namespace deckle {

/// The locked cards that one group's rows may take.
struct GroupCandidates {
  using Cards = std::vector<const LockedCard*>;

  struct Row {
    /// Those of the row that it was.
    Cards own;
    /// A position in `kinds`.
    std::optional<std::size_t> kind;
    /// One of its cells has another value.
    bool is_edited = false;
  };

  std::vector<Row> rows;
  /// Cards that came from the same data, and so can stand in for each other.
  std::vector<Cards> kinds;
  DrawNames draws;
};

/// Recognises the lock's rows in the deck, wherever they have moved.
std::map<const Group*, GroupCandidates> find_candidates(const Deck& deck, Tables& tables, const Lock& lock);

}  // namespace deckle
