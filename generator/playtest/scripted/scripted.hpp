#pragma once

#include "deck/deck.hpp"
#include "playtest/game.hpp"

namespace deckle {

/// The game that the files' `play` function plays. They share their globals, and run in order before each game. An
/// Error of a game has a hint on replaying it, which ends in `settings`. The deck must outlive the game.
std::unique_ptr<Game> scripted_game(const Deck& deck, std::vector<SourcePtr> files, const Setup& setup, Hint settings);

}  // namespace deckle
