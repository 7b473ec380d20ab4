#include "playtest/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace deckle {
namespace {

/// The normal distribution has 95% of its mass within this many standard deviations.
constexpr double z = 1.959964;

/// Student's t in place of z, by its series in 1/freedom: within 1% from five games on.
double student(double freedom) {
  return z + (2.37227 + (2.82250 + (2.55585 + 1.58953 / freedom) / freedom) / freedom) / freedom;
}

/// Wilson's interval, which stays within 0 and 1, and keeps a width when nothing or everything succeeded.
Interval wilson(double share, double trials, double deviations = z) {
  const double weight = deviations * deviations / trials;
  const double center = (share + weight / 2) / (1 + weight);
  const double reach = std::sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
  return {std::clamp(center - reach, 0.0, share), std::clamp(center + reach, share, 1.0)};
}

/// The normal distribution has all but `outside` of its mass within this many standard deviations.
double deviations_for(double outside) {
  double low = 0;
  for (double step = 8; step > 1e-9; step /= 2) {
    if (std::erfc((low + step) / std::numbers::sqrt2) > outside) low += step;
  }
  return low;
}

}  // namespace

Estimate share_of(double some, std::size_t games) {
  const auto all = static_cast<double>(games);
  return {some / all, games < 2 ? std::nullopt : std::optional(wilson(some / all, all))};
}

double errors_for(std::size_t intervals, std::size_t samples) {
  const double normal = deviations_for(0.05 / static_cast<double>(intervals));
  return normal * (1 + (normal * normal + 1) / (4 * static_cast<double>(samples - 1)));
}

void Sample::add(Ratio top, Ratio bottom) {
  const Terms terms{top.part, top.whole, bottom.part, bottom.whole};
  if (top.whole != 0) ++games_;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    sums_[i] += terms[i];
    for (std::size_t j = 0; j < terms.size(); ++j) products_[i][j] += terms[i] * terms[j];
  }
}

void Sample::merge(const Sample& other) {
  games_ += other.games_;
  for (std::size_t i = 0; i < sums_.size(); ++i) {
    sums_[i] += other.sums_[i];
    for (std::size_t j = 0; j < sums_.size(); ++j) products_[i][j] += other.products_[i][j];
  }
}

/// The delta method: each game moves the value by its terms times these slopes, and those moves sum to zero.
double Sample::variance(double value) const {
  const Terms slopes{sums_[3] / (sums_[1] * sums_[2]), -value / sums_[1], -value / sums_[2], value / sums_[3]};
  double squares = 0;
  for (std::size_t i = 0; i < slopes.size(); ++i) {
    for (std::size_t j = 0; j < slopes.size(); ++j) squares += slopes[i] * slopes[j] * products_[i][j];
  }
  // Where all games are alike, the terms cancel and leave only rounding, of either sign.
  constexpr double rounding = 1e-12;
  if (squares <= rounding * slopes[0] * slopes[0] * products_[0][0]) return 0;
  return squares * games_ / (games_ - 1);
}

double Sample::trials(double share) const {
  const double spread = variance(share);
  return spread > 0 && share > 0 && share < 1 ? share * (1 - share) / spread : games_;
}

Estimate Sample::estimate_among(std::size_t shares) const {
  if (games_ < 2) return {};
  const double share = sums_[0] / sums_[1];
  return {share, wilson(share, trials(share), deviations_for(0.05 / static_cast<double>(shares)))};
}

Estimate Sample::estimate(const Figure& figure) const {
  if (sums_[1] == 0 || sums_[2] == 0 || sums_[3] == 0) return {};
  const double value = (sums_[0] / sums_[1]) / (sums_[2] / sums_[3]);
  if (games_ < 2) return {value};
  const double spread = variance(value);
  const double reach = student(games_ - 1) * std::sqrt(spread);
  if (figure.form == Figure::Form::quotient) {
    // Twice as much is as far off as half as much, so this interval is even on a logarithmic scale.
    const double factor = std::exp(reach / value);
    if (value <= 0 || !std::isfinite(value * factor)) return {value};
    return {value, Interval{value / factor, value * factor}};
  }
  if (figure.scale == Figure::Scale::share && value >= 0 && value <= 1) return {value, wilson(value, trials(value))};
  return {value, Interval{value - reach, value + reach}};
}

}  // namespace deckle
