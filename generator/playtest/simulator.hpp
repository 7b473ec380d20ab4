#pragma once

#include "platform/parallel.hpp"
#include "playtest/findings.hpp"

namespace deckle {

/// Which games to play. Each has a random stream of its own, from `key` and its number.
struct Games {
  Hash key{};
  std::size_t count = 0;
  std::size_t first = 0;
};

/// Plays on all cores. The findings never depend on the number of threads.
Findings play_games(const Game& game, const Setup& setup, const Games& games, const Progress& progress = {});

/// Plays the first of those games, and gives its final table.
Placements watch_first_game(const Game& game, const Setup& setup, const Games& games, const Log& log = {});

}  // namespace deckle
