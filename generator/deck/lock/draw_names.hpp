#pragma once

#include <map>

#include "deck/deck.hpp"

namespace deckle {

/// How a group's draws go with those of the lock.
struct DrawNames {
  /// What the lock calls each draw that was renamed; empty text for one whose name was another draw's.
  std::map<std::string, std::string, std::less<>> old_names;
  /// The lock's draws that the deck no longer has.
  Names lost;
};

/// The signature of each draw among a group's fields, by name.
Map signatures_of(const std::vector<const Field*>& fields);

/// A draw is the locked one that has the same keys, or else the same name, or else is left over. A draw keeps only
/// values that it could have made, so a wrong guess does no harm.
DrawNames match_draws(const Map& signatures, const Map& old_signatures);

/// For a lock that does not say which fields were drawn. `names` and `old_names` are all that the cards have, and had.
DrawNames guess_draws(const std::vector<const Field*>& fields, const Names& names, const Names& old_names);

}  // namespace deckle
