#pragma once

#include <variant>

#include "core/random.hpp"
#include "playtest/meadowmight/board.hpp"

namespace deckle::meadowmight {

/// How often an enclosed meadow scores for its owner.
enum class Scoring { once, per_sheeple };

/// What a meadow is worth to its owner if it is enclosed.
inline int points(const Meadow& meadow, Scoring scoring) {
  return (meadow.tiles + meadow.sheep) * (scoring == Scoring::once ? 1 : meadow.sheeple);
}

/// Moves name tiles by their places in the hand.
struct Play {
  std::size_t tile = 0;
  Spot spot = 0;
  unsigned quarter_turns = 0;
};

struct Change {
  std::array<std::size_t, 2> discards{};
  Spot spot = 0;
  unsigned quarter_turns = 0;
};

/// Only for a player who can neither play nor change.
struct Discard {
  std::size_t tile = 0;
};

using Move = std::variant<Play, Change, Discard>;
using Tiles = std::vector<Tile>;

inline constexpr std::size_t dealt_tiles = 3;

/// A game in progress.
struct Table {
  Board board;
  std::vector<Tiles> hands;
  /// Drawn from the back.
  Tiles pile;
  Tiles discards;
  /// Face-down tiles that were played over.
  Tiles covered;
  /// Has a tile, unless the game is over.
  Seat to_move = 0;

  /// A pass is no turn.
  int turns = 0;
  int changes = 0;
  int conflicts = 0;

  [[nodiscard]] const Tiles& hand() const { return hands[to_move]; }
  [[nodiscard]] bool is_over() const { return hand().empty(); }
};

/// Sets a game up. Sheeple of further players are put away; of other tiles there must be enough to deal and start.
Table deal(const Tiles& tiles, std::size_t players, Random& random);

/// Whether the player to move can pay for a change, and no one has run out of tiles.
bool may_change(const Table& table);
/// Whether a tile lies face up there that has no double fence, and that turning would make a difference to.
bool can_be_turned(const Board& board, Spot spot);

/// Every legal move, with orientations that give the same fences listed once. Any two tiles can pay for a change;
/// it is listed with the first two.
std::vector<Move> legal_moves(const Table& table);

/// Makes a legal move, draws a tile, and gives the turn to the next player who has any.
void make_move(Table& table, const Move& move);

/// By seat, as the board stands.
std::vector<int> scores(const Table& table, Scoring scoring);

}  // namespace deckle::meadowmight
