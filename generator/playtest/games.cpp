#include "playtest/game.hpp"

namespace deckle {

std::span<const GameType> game_types() {
  static const std::vector<GameType> types{};
  return types;
}

}  // namespace deckle
