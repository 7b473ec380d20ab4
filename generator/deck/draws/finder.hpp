#pragma once

#include <deque>
#include <unordered_map>

#include "deck/deck.hpp"
#include "input/expr/lua.hpp"
#include "platform/parallel.hpp"

namespace deckle {

/// A card that is waiting for a `find`.
struct Seeker {
  const Card* card = nullptr;
  /// Of its random streams, one for each try.
  Hash key;
  /// What the lock has for it, if anything.
  const Value* kept = nullptr;
};

struct FindProblem {
  const Field& field;
  const FindDraw& draw;
  std::vector<Seeker> seekers;
  std::size_t tries = 0;
  bool unique = false;
};

/// Runs the `find` draws of a deck, on all cores. It remembers its results, since a deck with a lock may be
/// generated several times over.
class Finder {
 public:
  Finder(const Deck& deck, Progress progress);

  /// For each card, its kept value if that still passes, and otherwise that of its first try to pass. The number
  /// of cores changes neither the values nor the Error, which is about the first card that fails.
  std::vector<Value> find(const FindProblem& problem);

 private:
  class Run;

  const Map& globals_;
  Progress progress_;
  /// One for each worker.
  std::deque<Lua> luas_;
  /// By a hash of all that a card brings to the draw: whether its kept value passes, and what was found instead.
  std::unordered_map<std::uint64_t, bool> verdicts_;
  std::unordered_map<std::uint64_t, Value> found_;
};

}  // namespace deckle
