#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

namespace deckle::meadowmight {

/// A set of a square's sides. Side `n` is bit `n`, clockwise from the top.
using Sides = unsigned;

inline constexpr Sides top = 1;
inline constexpr Sides right = 2;
inline constexpr Sides bottom = 4;
inline constexpr Sides left = 8;
inline constexpr Sides all_sides = top | right | bottom | left;

constexpr Sides only(unsigned side) { return 1U << side; }
constexpr unsigned opposite(unsigned side) { return (side + 2) % 4; }

/// std::popcount is a library call on processors that may lack the instruction, and this is in the inner loop.
constexpr int count_of(Sides sides) { return static_cast<int>((0x4332322132212110ULL >> (4 * sides)) & 7U); }

/// A player, counted from 0 in the order of play.
using Seat = std::uint8_t;
inline constexpr Seat no_one = std::numeric_limits<Seat>::max();

struct Tile {
  /// As they lie now.
  Sides fences = 0;
  bool has_sheep = false;
  /// Whose Sheeple it shows.
  Seat owner = no_one;
  /// Clockwise from the way that it is printed, 0 to 3.
  std::uint8_t quarter_turns = 0;
  /// Its place among the cards that the game was given.
  std::uint32_t card = 0;

  [[nodiscard]] constexpr bool is_sheeple() const { return owner != no_one; }

  /// This tile after 0 to 3 more quarter turns clockwise.
  [[nodiscard]] constexpr Tile turned(unsigned turns) const {
    Tile tile = *this;
    tile.fences = (fences << turns | fences >> (4 - turns)) & all_sides;
    tile.quarter_turns = static_cast<std::uint8_t>((quarter_turns + turns) % 4);
    return tile;
  }

  /// How many quarter turns bring the same fences back: 1, 2 or 4.
  [[nodiscard]] constexpr unsigned orientations() const {
    if (turned(1).fences == fences) return 1;
    return turned(2).fences == fences ? 2 : 4;
  }
};

}  // namespace deckle::meadowmight
