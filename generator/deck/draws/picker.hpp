#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"

namespace deckle {

/// The options on one card, by number, in the order they were picked.
using Hand = std::vector<std::size_t>;

/// Equal for hands that hold the same options, in any order.
std::uint64_t multiset_key(const Hand& hand);
/// Equal if one hand is the other turned. A mirror image is another ring.
std::uint64_t ring_key(const Hand& hand);

struct PickProblem {
  /// One for each option.
  std::vector<std::int64_t> penalties;
  /// One for each card.
  std::vector<std::size_t> takes;
  std::int64_t margin = 0;
  bool distinct = false;
  bool unique = false;
  /// Each hand is a ring, whose order is drawn too.
  bool ring = false;

  [[nodiscard]] std::uint64_t key_of(const Hand& hand) const { return ring ? ring_key(hand) : multiset_key(hand); }
};

struct PickFailure {
  std::string reason;
  std::string hint;
};

/// Why there are too few hands to go round, if that is so.
std::optional<PickFailure> disprove_by_counting(const PickProblem& problem);

/// The balanced picker. An option's score is the times it was picked plus its penalty, and each pick is uniform
/// among the options at most `margin` above the lowest score. Dead ends are backed out of, for about `patience` steps.
std::optional<std::vector<Hand>> pick_balanced(const PickProblem& problem, Random& random,
                                               std::int64_t patience = 6'000'000);

/// Picks for the cards that have no hand, as if the others had been picked first. Spends from `budget`.
std::optional<std::vector<Hand>> complete_hands(const PickProblem& problem, const std::vector<const Hand*>& given,
                                                Random& random, std::int64_t& budget);

bool has_repeat(const Hand& hand);

/// How many picks it takes to lift every option to this score.
std::int64_t picks_to_reach(const std::vector<std::int64_t>& penalties, std::int64_t level);
/// The highest score that this many picks can lift every option to.
std::int64_t highest_level(const std::vector<std::int64_t>& penalties, std::int64_t picks);

/// Of all its cards together.
std::int64_t count_picks(const PickProblem& problem);

}  // namespace deckle
