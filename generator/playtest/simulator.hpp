#pragma once

#include "platform/parallel.hpp"
#include "playtest/estimate.hpp"
#include "playtest/game.hpp"

namespace deckle {

/// A figure as it came out.
struct Finding {
  Figure figure;
  /// One for each label of a list or a map; otherwise just one.
  std::vector<Estimate> estimates;
};

/// Plays on all cores. The findings depend on `key` and `games`, and never on the number of threads.
std::vector<Finding> play_games(const Game& game, std::size_t games, const Hash& key, const Progress& progress = {});

/// The final table of the first of those games.
Placements play_first_game(const Game& game, const Hash& key);

/// Each figure under its name, then `intervals` in the same shape, with `[low, high]` for each number.
Map to_map(const std::vector<Finding>& findings);

}  // namespace deckle
