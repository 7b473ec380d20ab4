#pragma once

#include <optional>
#include <span>

#include "playtest/meadowmight/board.hpp"

namespace deckle::meadowmight {

/// The meadow that a tile would be in.
struct Joining {
  /// After a conflict its owner is the winner, and the losers' Sheeple are not counted. Turning those down may also
  /// cut parts off, which this does not foresee.
  Meadow meadow;
  bool is_conflict = false;
};

/// What lies around one spot, from which any move there is judged without touching the board.
class Surroundings {
 public:
  /// A meadow that is open towards the spot, as it would be if a face-down tile lay there.
  struct Piece {
    Meadow meadow;
    /// The sides of the spot that it is open to.
    Sides gates = 0;

    [[nodiscard]] bool is_joined_by(const Tile& tile) const { return (gates & ~tile.fences) != 0; }
  };

  Surroundings(const Board& board, Spot spot);

  [[nodiscard]] std::span<const Piece> pieces() const { return {pieces_.data(), piece_count_}; }

  /// What comes of playing `tile` here or, where a tile lies face up, of turning that until it is `tile`.
  /// Nothing if a Sheeple would be played into another player's meadow, or a conflict would stay tied.
  [[nodiscard]] std::optional<Joining> join(const Tile& tile) const {
    Meadow meadow = Meadow::of(tile, empty_);
    bool is_conflict = false;
    for (const Piece& piece : pieces()) {
      if (!piece.is_joined_by(tile)) continue;
      is_conflict |= meadow.owner != no_one && piece.meadow.owner != no_one && meadow.owner != piece.meadow.owner;
      meadow.add(piece.meadow);
    }
    return is_conflict ? settle(tile, meadow) : Joining{meadow};
  }

 private:
  [[nodiscard]] std::optional<Joining> settle(const Tile& tile, Meadow joined) const;

  std::array<Piece, 4> pieces_;
  std::size_t piece_count_ = 0;
  Sides empty_ = 0;
  /// The face-up tile that lies here.
  std::optional<Tile> present_;
};

}  // namespace deckle::meadowmight
