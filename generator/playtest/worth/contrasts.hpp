#pragma once

#include <cstddef>
#include <map>
#include <tuple>
#include <vector>

#include "playtest/figures.hpp"

namespace deckle {

/// What one experiment found: with `first` in place of `second`, a player won by `gain` more.
struct Contrast {
  std::size_t first = 0;
  std::size_t second = 0;
  double gain = 0;
  /// The less likely this experiment was to be chosen, the more.
  double weight = 1;
};

/// Where one of the things compared stands among the others.
struct Standing {
  /// Above the mean of its circle's cards. A circle's only card is held against the rest of that circle.
  double value = 0;
  double error = 0;
  std::size_t experiments = 0;
  /// The same for all that were compared with each other, or by way of others.
  std::size_t circle = 0;
};

/// Which things are joined, directly or by way of others.
class Circles {
 public:
  explicit Circles(std::size_t things);

  void join(std::size_t a, std::size_t b) { parents_[of(a)] = of(b); }
  /// One of the things stands for all of its circle.
  std::size_t of(std::size_t thing);

 private:
  std::vector<std::size_t> parents_;
};

/// Gives each thing the level whose differences fit all comparisons best, by least squares. So a card gets no credit
/// for being held against weak ones.
class Contrasts {
 public:
  /// The games are dealt into so many heaps, and an error is judged by how far the heaps disagree.
  static constexpr std::size_t heaps = 61;

  explicit Contrasts(std::size_t things) : experiments_(things) {}

  void add(std::size_t game, Contrast contrast);
  /// The first `cards` things are cards.
  [[nodiscard]] std::vector<Standing> standings(std::size_t cards) const;

 private:
  /// The weighted gains, by the lower thing, the higher, and the heap.
  std::map<std::tuple<std::size_t, std::size_t, std::size_t>, Ratio> gains_;
  std::vector<std::size_t> experiments_;
};

}  // namespace deckle
