#pragma once

#include "playtest/game.hpp"

namespace deckle::pyrrameds {

/// Pyrrameds, with the base set and Intensive Care.
GameType game_type();

}  // namespace deckle::pyrrameds
