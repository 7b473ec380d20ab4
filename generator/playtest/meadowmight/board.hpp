#pragma once

#include <array>
#include <vector>

#include "playtest/meadowmight/tile.hpp"

namespace deckle::meadowmight {

/// A cell's index. It stays valid for the whole game.
using Spot = std::uint32_t;
inline constexpr Spot no_spot = std::numeric_limits<Spot>::max();

/// A space that holds a tile, or an empty one beside a tile.
struct Cell {
  enum class State : std::uint8_t { empty, face_up, face_down };

  /// Columns count to the right, and rows downwards.
  int column = 0;
  int row = 0;
  State state = State::empty;
  Tile tile{};
  /// By side. Two empty cells are not linked.
  std::array<Spot, 4> next{no_spot, no_spot, no_spot, no_spot};

  [[nodiscard]] bool is_empty() const { return state == State::empty; }
  [[nodiscard]] bool is_face_up() const { return state == State::face_up; }
  [[nodiscard]] bool is_open(unsigned side) const { return is_face_up() && (tile.fences & only(side)) == 0; }
  [[nodiscard]] bool is_fenced(unsigned side) const { return !is_empty() && !is_open(side); }
};

struct Meadow {
  int tiles = 0;
  int sheep = 0;
  int sheeple = 0;
  /// Unfenced edges that face an empty space.
  int open_edges = 0;
  /// Between moves, all the Sheeple in a meadow are one player's.
  Seat owner = no_one;

  [[nodiscard]] bool is_enclosed() const { return open_edges == 0; }

  void add(const Meadow& other) {
    tiles += other.tiles;
    sheep += other.sheep;
    sheeple += other.sheeple;
    open_edges += other.open_edges;
    if (other.owner != no_one) owner = other.owner;
  }

  /// One tile alone, with `empty` the sides on which it has no neighbour.
  static Meadow of(const Tile& tile, Sides empty) {
    return {1, tile.has_sheep ? 1 : 0, tile.is_sheeple() ? 1 : 0, count_of(empty & ~tile.fences), tile.owner};
  }
};

/// The tiles on the table, and the meadows that they form. It knows nothing of which moves are allowed.
class Board {
 public:
  /// The cell at a place, which is added if it is new. A new one must then get a tile, or one beside it.
  Spot spot_at(int column, int row);

  /// Lays a tile face up, in place of whatever was there.
  void put(Spot spot, const Tile& tile);
  /// Turns down every Sheeple in the meadow of `spot` that is not the winner's.
  void drive_out(Spot spot, Seat winner);

  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] const Cell& operator[](Spot spot) const { return cells_[spot]; }
  /// Face-down tiles are in none.
  [[nodiscard]] const std::vector<Meadow>& meadows() const { return meadows_; }
  /// For a face-up tile, its place in meadows().
  [[nodiscard]] std::size_t meadow_index(Spot spot) const { return marks_[spot] - 1; }
  [[nodiscard]] bool has_double_fence(Spot spot) const;

  /// The tiles that can be reached from `start` without crossing a fence or the tile at `barrier`. Each gets `mark`
  /// in `marks`, which has an entry for every cell, and 0 for those not yet reached.
  Meadow flood(Spot start, Spot barrier, std::uint32_t mark, std::vector<std::uint32_t>& marks) const;

 private:
  void find_meadows();

  std::vector<Cell> cells_;
  std::vector<Meadow> meadows_;
  /// By spot: a meadow's place from 1, or 0 where there is no face-up tile.
  std::vector<std::uint32_t> marks_;
};

}  // namespace deckle::meadowmight
