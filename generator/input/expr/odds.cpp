#include "input/expr/odds.hpp"

#include <algorithm>
#include <numeric>

#include "core/lists.hpp"

// Both follow the draw card by card. That only ever adds positive terms, so no precision is lost and nothing overflows.
namespace deckle {

std::vector<double> chances_of_exactly(std::size_t pile, std::size_t wanted, std::size_t draw) {
  std::vector<double> chances{1};
  for (std::size_t drawn = 0; drawn < draw; ++drawn) {
    std::vector<double> next(chances.size() + 1);
    const auto left = static_cast<double>(pile - drawn);
    for (std::size_t held = 0; held <= std::min(drawn, wanted); ++held) {
      const auto good = static_cast<double>(wanted - held);
      next[held] += chances[held] * std::max(0.0, left - good) / left;
      next[held + 1] += chances[held] * good / left;
    }
    chances = std::move(next);
  }
  return chances;
}

std::vector<double> chances_of_at_least(std::vector<double> exactly) {
  std::partial_sum(exactly.rbegin(), exactly.rend(), exactly.rbegin());
  // What is certain then comes to exactly 1.
  const double whole = exactly.front();
  for (double& chance : exactly) chance /= whole;
  return exactly;
}

double chance_of_all(const std::map<std::size_t, std::size_t>& cards, std::size_t tests, std::size_t draw) {
  const double pile = sum_of(cards, [](const auto& entry) { return static_cast<double>(entry.second); });
  // By the tests passed so far. No card that would pass a further one has been drawn.
  std::vector<double> chances(std::size_t{1} << tests);
  chances.front() = 1;
  for (std::size_t drawn = 0; drawn < draw; ++drawn) {
    std::vector<double> next(chances.size());
    const double left = pile - static_cast<double>(drawn);
    for (std::size_t passed = 0; passed < chances.size(); ++passed) {
      if (chances[passed] == 0) continue;
      double of_no_help = left;
      for (const auto& [passes, count] : cards) {
        if ((passes | passed) == passed) continue;
        next[passes | passed] += chances[passed] * static_cast<double>(count) / left;
        of_no_help -= static_cast<double>(count);
      }
      next[passed] += chances[passed] * of_no_help / left;
    }
    chances = std::move(next);
  }
  return chances.back() / std::accumulate(chances.begin(), chances.end(), 0.0);
}

}  // namespace deckle
