#pragma once

#include "playtest/plan.hpp"

namespace deckle {

/// The game that the `play` function in the plan's files plays. They share their globals, and run in order before each
/// game. A smart bot learns it here. An Error of a game has a hint on replaying it, which ends in `settings`. The deck
/// must outlive the game.
std::unique_ptr<Game> scripted_game(const Deck& deck, const Plan& plan, Hint settings, const Progress& progress);

}  // namespace deckle
