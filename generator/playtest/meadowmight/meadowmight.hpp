#pragma once

#include "playtest/game.hpp"

namespace deckle::meadowmight {

/// Plays the base set. A tile has the fields `fences` and `figure`, and a Sheeple also `player`.
GameType game_type();

}  // namespace deckle::meadowmight
