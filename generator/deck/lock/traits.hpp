#pragma once

#include <compare>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/value.hpp"

namespace deckle {

/// One fact about a row or a group, such as a cell, as hashes.
struct Trait {
  std::uint64_t name = 0;
  /// Text stands for itself, so that it is found under a new heading. Any other value is hashed with its name.
  std::uint64_t value = 0;
  bool is_text = false;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 that this compares with for a pointer.
  auto operator<=>(const Trait&) const = default;
};

/// In order, and with no name twice.
using Traits = std::vector<Trait>;

Traits traits_of(const Map& fields);
const Trait* find_trait(const Traits& traits, std::uint64_t name);

/// An entry, which is a row or a group, that is waiting for a partner.
struct Pairable {
  const Traits* traits = nullptr;
  /// Only entries of one family are paired.
  std::uint64_t family = 0;
  /// Of pairs that are equally alike, the one whose places are closest wins.
  std::size_t place = 0;
};

/// Pairs things of today with things of the lock, by the traits that they share. A trait counts for more the rarer
/// it is in the lock, and one that only one of the two has a name for does not count against them.
class TraitMatcher {
 public:
  /// What a pair needs in common: a weight, where a number that occurs once has 1, and a share of what they could have.
  struct Threshold {
    double weight = 0;
    double share = 0;
  };

  /// Call it for everything in the lock, before pairing.
  void count(const Traits& traits);

  /// Positions in `now` and in `before`, the most alike first. Each entry is compared with a few others at most,
  /// so those that share only very common traits stay single.
  [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> pair(const std::vector<Pairable>& now,
                                                                      const std::vector<Pairable>& before,
                                                                      Threshold least) const;

 private:
  struct Comparison {
    double shared = 0;
    double differing = 0;
  };

  [[nodiscard]] double weight(const Trait& trait) const;
  /// `by_value` is `before` in the order of its values.
  [[nodiscard]] Comparison compare(const Traits& now, const Traits& before, const Traits& by_value) const;

  std::unordered_map<std::uint64_t, std::size_t> counts_;
};

}  // namespace deckle
