#pragma once

#include "deck/lock/lock.hpp"
#include "deck/lock/traits.hpp"
#include "deck/rows.hpp"

namespace deckle {

/// The groups and rows of a deck or of its lock, in one form so that they can be compared.
struct Outline {
  struct Group {
    std::string set;
    std::string name;
    /// Its rows are [first, end).
    std::size_t first = 0;
    std::size_t end = 0;
    /// The columns and fields that its cards can have, in the order they get them.
    Names fields{};
  };

  struct Row {
    std::size_t group = 0;
    std::string key;
    std::string source;
    /// A lock does not say which fields were columns, so its rows have them all.
    Traits cells;
    /// Only in a lock.
    std::vector<const LockedCard*> cards{};
  };

  std::vector<Group> groups;
  std::vector<Row> rows;
};

/// It has a group for each of the deck's, in order. One that cannot be read has no rows; generation reports why.
Outline outline_of(const Deck& deck, Tables& tables);

/// Neighbours with the same key and the same data cannot be told from copies, and are one row.
Outline outline_of(const Lock& lock);

}  // namespace deckle
