#include "playtest/game.hpp"
#include "playtest/meadowmight/meadowmight.hpp"
#include "playtest/pyrrameds/pyrrameds.hpp"

namespace deckle {

std::span<const GameType> game_types() {
  static const std::vector<GameType> types{meadowmight::game_type(), pyrrameds::game_type()};
  return types;
}

}  // namespace deckle
