#pragma once

#include "project/reprint/looks.hpp"

namespace deckle {

struct RecordOptions {
  /// Forgets the printed sets that are not selected.
  bool replaces = false;
  /// Otherwise it keeps what the lock says of the box.
  bool has_printed_box = true;
  std::optional<std::string> note{};
};

/// A new lock, and how it differs from the one before.
struct LockRecord {
  Lock lock;
  /// One for each selected card.
  std::vector<CardLook> looks;
  /// The printed cards that it no longer has, in the selected sets.
  std::size_t replaced = 0;
  /// The sets that stay as they were locked, and those that no longer count as printed.
  Names kept_sets{};
  Names forgotten_sets{};
};

/// Records all of a project's selected cards as printed, with its documents. `laid_out` has those, and the rules.
LockRecord make_lock(const LaidOutDeck& laid_out, const RecordOptions& options);

}  // namespace deckle
