#include "playtest/worth/contrasts.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "core/lists.hpp"

namespace deckle {
namespace {

using Amounts = std::vector<double>;

struct Link {
  std::size_t first = 0;
  std::size_t second = 0;
  double weight = 0;
};

double dot_product(const Amounts& a, const Amounts& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// The levels at which the links, like springs, hold each thing against its pull. By conjugate gradients.
Amounts levels_under(const std::vector<Link>& links, Amounts pulls) {
  const std::size_t things = pulls.size();
  Amounts levels(things);
  Amounts direction = pulls;
  double left = dot_product(pulls, pulls);
  // Below this, what is left is rounding.
  const double enough = std::max(1e-12 * left, 1e-14);
  for (std::size_t step = 0; step < 2 * things && left > enough; ++step) {
    Amounts held(things);
    for (const auto& [first, second, weight] : links) {
      const double force = weight * (direction[first] - direction[second]);
      held[first] += force;
      held[second] -= force;
    }
    const double length = left / dot_product(direction, held);
    for (std::size_t thing = 0; thing < things; ++thing) {
      levels[thing] += length * direction[thing];
      pulls[thing] -= length * held[thing];
    }
    const double before = std::exchange(left, dot_product(pulls, pulls));
    for (std::size_t thing = 0; thing < things; ++thing)
      direction[thing] = pulls[thing] + left / before * direction[thing];
  }
  return levels;
}

/// As Standing::value.
Amounts above_the_mean(Amounts levels, Circles& circles, std::size_t cards) {
  std::vector<Ratio> of_cards(levels.size(), {0, 0});
  std::vector<Ratio> of_others = of_cards;
  for (std::size_t thing = 0; thing < levels.size(); ++thing)
    (thing < cards ? of_cards : of_others)[circles.of(thing)].add({levels[thing]});
  for (std::size_t thing = 0; thing < levels.size(); ++thing) {
    const std::size_t circle = circles.of(thing);
    const Ratio mean =
        of_cards[circle].whole > 1 || of_others[circle].whole == 0 ? of_cards[circle] : of_others[circle];
    levels[thing] -= mean.part / mean.whole;
  }
  return levels;
}

}  // namespace

Circles::Circles(std::size_t things) : parents_(indices(things)) {}

std::size_t Circles::of(std::size_t thing) {
  while (parents_[thing] != thing) thing = parents_[thing] = parents_[parents_[thing]];
  return thing;
}

void Contrasts::add(std::size_t game, Contrast contrast) {
  auto [first, second, gain, weight] = contrast;
  if (first > second) std::tie(first, second, gain) = std::tuple(second, first, -gain);
  gains_.try_emplace({first, second, game % heaps}, Ratio{0, 0}).first->second.add({weight * gain, weight});
  ++experiments_[first];
  ++experiments_[second];
}

std::vector<Standing> Contrasts::standings(std::size_t cards) const {
  const std::size_t things = experiments_.size();
  std::vector<Link> links;
  Circles circles(things);
  Amounts pulls(things);
  for (const auto& [key, gains] : gains_) {
    const auto [first, second, heap] = key;
    if (links.empty() || links.back().first != first || links.back().second != second) links.push_back({first, second});
    links.back().weight += gains.whole;
    circles.join(first, second);
    pulls[first] += gains.part;
    pulls[second] -= gains.part;
  }
  const Amounts values = above_the_mean(levels_under(links, pulls), circles, cards);

  std::vector<Amounts> misfits(heaps, Amounts(things));
  for (const auto& [key, gains] : gains_) {
    const auto [first, second, heap] = key;
    const double misfit = gains.part - gains.whole * (values[first] - values[second]);
    misfits[heap][first] += misfit;
    misfits[heap][second] -= misfit;
  }
  Amounts variances(things);
  for (const Amounts& misfit : misfits) {
    const Amounts shifts = above_the_mean(levels_under(links, misfit), circles, cards);
    for (std::size_t thing = 0; thing < things; ++thing)
      variances[thing] += shifts[thing] * shifts[thing] * heaps / (heaps - 1);
  }
  std::vector<Standing> standings;
  for (std::size_t thing = 0; thing < things; ++thing) {
    // Even if all experiments agreed, the next might not.
    const double unseen = 1 / static_cast<double>(std::max<std::size_t>(experiments_[thing], 1));
    standings.push_back(
        {values[thing], std::sqrt(variances[thing] + unseen * unseen), experiments_[thing], circles.of(thing)});
  }
  return standings;
}

}  // namespace deckle
