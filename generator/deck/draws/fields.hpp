#pragma once

#include <set>

#include "deck/draws/finder.hpp"
#include "deck/draws/numbering.hpp"
#include "deck/draws/picker.hpp"
#include "deck/draws/quotas.hpp"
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
  /// Varies the stream of a draw that has locked values to work around.
  std::uint64_t salt = 0;
  std::vector<PickNote> pick_notes{};
  ValueBudget budget{};
  /// Warnings about conditions.
  Diagnostics doubts{};
};

/// The cards of one set that a field applies to, and the key of their random stream.
struct Batch {
  std::vector<PendingCard*> cards;
  Hash key;
  /// With a card's origin, these key the stream that the card has to itself.
  Hash deck_key{};
  Level level = Level::group;
  std::string field{};
};

/// What a draw's keys came to, for a repair of its results.
struct DrawTerms {
  /// The batches, with only the cards that got a value.
  std::vector<Batch> takers;
  Numbering options;
  bool is_list = false;
  bool distinct = false;
  bool unique = false;
  bool ring = false;
  std::vector<std::int64_t> penalties;
  std::int64_t margin = 0;
  std::optional<std::string> pool;
  /// Of a `deal` or `mark`, for each batch.
  std::vector<std::vector<Quota>> quotas;
  std::optional<std::string> vary_by;
  std::size_t tries = 0;
  /// The values may break the draw's own rules.
  bool needs_repair = false;
};

class ConstraintKeeper;

std::vector<PendingCard*> cards_in(const std::vector<Batch>& batches);

/// The key of the stream that `random()` has on one card, in the part of a field that `purpose` names.
Hash card_key(const Batch& batch, std::string_view purpose, const PendingCard& pending);

/// The options of a value, if it has the right form and they all exist.
std::optional<Hand> hand_of(const Value* kept, bool is_list, const Numbering& options);

/// Gives a field its value on every card of the batches. There are several batches only for a field of the deck.
/// `scope` has the deck's names. Throws an Error that names the cards at fault.
DrawTerms apply_field(const Field& field, std::vector<Batch> batches, const Scope& scope, DrawTotals& totals,
                      ConstraintKeeper& keeper);

}  // namespace deckle
