#pragma once

#include <algorithm>
#include <deque>

#include "deck/draws/fields.hpp"

/// What stage 1 has done so far, in enough detail to make a card again from other draws.
namespace deckle {

using NameSet = std::set<std::string, std::less<>>;

inline bool share_a_name(const NameSet& a, const NameSet& b) {
  return std::ranges::any_of(a, [&](const std::string& name) { return b.contains(name); });
}

/// The options that one draw, one set of a draw, or one pool counts together.
struct Ledger {
  /// How messages name its guarantee.
  std::string label;
  Location where;
  Numbering options;
  /// Of a `deal` or `mark`; a `pick` has penalties and a margin instead.
  std::vector<Quota> quotas{};
  std::vector<std::int64_t> penalties{};
  std::int64_t margin = 0;
  /// A pool need not be in balance while picks can still join it. Once others build on its counts, they are fixed.
  enum class State { due, open, fixed };
  State state = State::due;
};

/// One field, run on some cards.
struct Step {
  const Field* field = nullptr;
  bool is_default = false;
  /// Their cards include those that got no value.
  std::vector<Batch> batches;
  /// The names that decide a card's value, or its part in the draw.
  NameSet reads{};
  DrawTerms terms{};
  /// Of a `pick`, `deal` or `mark`: one for each batch.
  std::vector<const Ledger*> ledgers{};

  [[nodiscard]] bool is_draw() const { return field->is_draw(); }
};

struct CardHistory {
  struct Entry {
    const Step* step = nullptr;
    std::size_t batch = 0;
    std::optional<Value> value{};
  };

  PendingCard* pending = nullptr;
  /// Its fields before the first entry.
  Map base;
  std::vector<Entry> entries{};
};

/// One test of a group's `require`, or its `unique`.
struct GroupRule {
  const Group* group = nullptr;
  /// Its cards, and the key of the stream that `random()` has in the test.
  Batch batch;
  /// Null for `unique`.
  const Expr* test = nullptr;
  NameSet reads{};
  /// The fields that it reads and that have yet to run.
  std::set<const Field*> awaited{};
};

struct History {
  std::deque<Ledger> ledgers;
  std::deque<Step> steps;
  /// In the deck's order.
  std::deque<CardHistory> cards;
  std::deque<GroupRule> rules;
};

}  // namespace deckle
