#pragma once

#include <set>

#include "deck/draws/finder.hpp"
#include "deck/pending_card.hpp"

namespace deckle {

/// What a `pick` was told, for showing beside what came out.
struct PickNote {
  std::string field;
  std::set<std::string> sets;
  List options;
  std::int64_t margin = 0;
  Map penalties;
};

/// What the fields of a deck keep account of together.
struct DrawTotals {
  Finder& finder;
  std::vector<PickNote> pick_notes{};
  ValueBudget budget{};
};

/// The cards of one set that a field applies to, and the key of their random stream.
struct Batch {
  std::vector<PendingCard*> cards;
  Hash key;
  /// Varies the stream of a draw that has locked values to work around.
  std::uint64_t salt = 0;
};

/// Gives a field its value on every card of the batches. There are several batches only for a field of the deck.
/// `scope` has the deck's names. Throws, or records the cards at fault in `problems`.
void apply_field(const Field& field, std::vector<Batch> batches, const Scope& scope, DrawTotals& totals,
                 Diagnostics& problems);

}  // namespace deckle
