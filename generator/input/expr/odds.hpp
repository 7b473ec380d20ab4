#pragma once

#include <cstddef>
#include <map>
#include <vector>

/// Exact chances for drawing from a shuffled pile, without putting back. `draw` is at most the size of the pile.
namespace deckle {

/// For each number from 0 to `draw`, the chance of drawing just that many of the `wanted` cards.
std::vector<double> chances_of_exactly(std::size_t pile, std::size_t wanted, std::size_t draw);

/// From those, the chance of each number or more.
std::vector<double> chances_of_at_least(std::vector<double> exactly);

/// The chance of passing each of `tests` tests with one card or another. `cards` counts the pile by the tests that a
/// card passes, as a bit for each.
double chance_of_all(const std::map<std::size_t, std::size_t>& cards, std::size_t tests, std::size_t draw);

}  // namespace deckle
