#pragma once

#include <array>
#include <optional>

#include "playtest/figures.hpp"

namespace deckle {

struct Interval {
  double low = 0;
  double high = 0;
};

struct Estimate {
  /// Nothing if no game counted.
  std::optional<double> value{};
  /// Holds the true value 95 times in 100. Nothing if too few games counted.
  std::optional<Interval> interval{};
};

/// Running sums for a ratio, or for one ratio over another. A whole game is one observation, because the turns
/// within it are not independent.
class Sample {
 public:
  void add(Ratio top, Ratio bottom = {1, 1});
  void merge(const Sample& other);

  [[nodiscard]] Estimate estimate(const Figure& figure) const;

 private:
  /// The part and the whole of the top, then of the bottom.
  using Terms = std::array<double, 4>;

  [[nodiscard]] double variance(double value) const;

  /// The games with anything in the top.
  double games_ = 0;
  Terms sums_{};
  std::array<Terms, 4> products_{};
};

}  // namespace deckle
