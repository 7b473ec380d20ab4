#pragma once

#include "playtest/game.hpp"
#include "playtest/meadowmight/table.hpp"

namespace deckle::meadowmight {

struct Shape {
  std::string_view name;
  Sides fences = 0;
};

/// The values of `fences`, with the sides that templates/meadowmight/tile.yaml draws them on.
inline constexpr std::array<Shape, 6> shapes{{{"none", 0},
                                              {"one", top},
                                              {"corner", top | right},
                                              {"opposite", top | bottom},
                                              {"three", top | right | left},
                                              {"four", all_sides}}};

inline constexpr std::size_t most_players = 6;
/// A move looks at the whole board, so a game's time grows with the square of this.
inline constexpr std::size_t most_tiles = 1'000;

/// The place in `shapes` of a tile, however it is turned.
std::size_t shape_of(const Tile& tile);

/// A tile for each card. Throws if one cannot be played, or if they do not make a game for that many players.
Tiles read_tiles(const Setup& setup);

}  // namespace deckle::meadowmight
