#pragma once

#include "platform/parallel.hpp"
#include "playtest/findings.hpp"

namespace deckle {

/// What to find out, beside the figures.
struct Extras {
  bool worth = false;
  /// As Experiments takes it.
  std::optional<std::size_t> focus{};
  bool rows = false;
};

/// Plays on all cores. The findings never depend on the number of threads.
Findings play_games(const Game& game, const Setup& setup, const Games& games, const Progress& progress = {},
                    const Extras& extras = {});

/// Plays the first of those games, and gives its final table.
Placements watch_first_game(const Game& game, const Setup& setup, const Games& games, const Log& log = {});

}  // namespace deckle
