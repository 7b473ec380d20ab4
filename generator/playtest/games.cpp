#include "playtest/game.hpp"
#include "playtest/pyrrameds/pyrrameds.hpp"

namespace deckle {

std::span<const GameType> game_types() {
  static const std::vector<GameType> types{pyrrameds::game_type()};
  return types;
}

}  // namespace deckle
