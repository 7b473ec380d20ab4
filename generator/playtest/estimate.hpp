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

/// For something that happened in `some` of the games.
Estimate share_of(double some, std::size_t games);

/// How many standard errors, each judged from so many samples, make `intervals` intervals hold together 95 times in
/// 100.
double errors_for(std::size_t intervals, std::size_t samples);

/// Running sums for a ratio, or for one ratio over another. A whole game is one observation, because the turns
/// within it are not independent.
class Sample {
 public:
  void add(Ratio top, Ratio bottom = {1, 1});
  void merge(const Sample& other);

  [[nodiscard]] Estimate estimate(const Figure& figure) const;
  /// Of a share, with an interval so wide that those of `shares` such shares all hold together, 95 times in 100.
  [[nodiscard]] Estimate estimate_among(std::size_t shares) const;
  /// The games with anything in the top, and their sum.
  [[nodiscard]] double games() const { return games_; }
  [[nodiscard]] Ratio sum() const { return {sums_[0], sums_[1]}; }

 private:
  /// The part and the whole of the top, then of the bottom.
  using Terms = std::array<double, 4>;

  [[nodiscard]] double variance(double value) const;
  /// How many independent trials would make a share vary as much as this one does.
  [[nodiscard]] double trials(double share) const;

  double games_ = 0;
  Terms sums_{};
  std::array<Terms, 4> products_{};
};

}  // namespace deckle
