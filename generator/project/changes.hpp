#pragma once

#include "deck/lock.hpp"
#include "project/studio.hpp"

namespace deckle {

/// Records the project as printed. `faces` are both sides of all its selected cards, in `ink`.
Lock make_lock(const Project& project, const std::vector<Faces>& faces, Ink ink);

/// What turns the printed deck into the present one.
struct Changes {
  struct Print {
    const Card* card;
    std::string reason;
    bool only_back = false;
  };
  struct Remove {
    const LockedCard* card;
    std::string reason;
  };

  std::vector<Print> print;
  std::vector<Remove> remove;
};

/// Compares by look, as multisets, so ids and order do not matter. `faces` are both sides of all the selected
/// cards, in the lock's ink. Printed sets that are not selected are left out of the comparison.
Changes compare(const Project& project, const std::vector<Faces>& faces, const Lock& lock);

/// Lays the project out and compares it with its lock. Throws if there is no lock, or a card cannot be laid out.
Changes changes_since_lock(const Project& project, const Progress& progress = {});

}  // namespace deckle
