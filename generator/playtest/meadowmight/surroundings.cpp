#include "playtest/meadowmight/surroundings.hpp"

#include <algorithm>
#include <utility>

namespace deckle::meadowmight {

Surroundings::Surroundings(const Board& board, Spot spot) {
  const Cell& cell = board[spot];
  if (cell.is_face_up()) present_ = cell.tile;
  // Lifting a tile may split its meadow, so around a tile the pieces are flooded afresh.
  std::vector<std::uint32_t> marks(present_ ? board.cells().size() : 0);
  std::array<std::size_t, 4> meadow_indexes{};
  for (unsigned side = 0; side < 4; ++side) {
    const Spot next = cell.next[side];
    if (next == no_spot || board[next].is_empty()) {
      empty_ |= only(side);
      continue;
    }
    if (!board[next].is_open(opposite(side))) continue;
    std::size_t piece = 0;
    if (present_) {
      if (marks[next] == 0) {
        const std::size_t added = piece_count_++;
        pieces_[added].meadow = board.flood(next, spot, static_cast<std::uint32_t>(added + 1), marks);
      }
      piece = marks[next] - 1;
    } else {
      const std::size_t index = board.meadow_index(next);
      while (piece < piece_count_ && meadow_indexes[piece] != index) ++piece;
      if (piece == piece_count_) pieces_[piece_count_++].meadow = board.meadows()[index];
      meadow_indexes[piece] = index;
      if (cell.is_empty()) --pieces_[piece].meadow.open_edges;
    }
    pieces_[piece].gates |= only(side);
  }
}

std::optional<Joining> Surroundings::settle(const Tile& tile, Meadow joined) const {
  if (tile.is_sheeple() && !present_) return std::nullopt;

  // The pieces that a turned tile joined before were one meadow already, so they stand together as the first rival.
  std::array<Meadow, 5> rivals{Meadow{0, 0, tile.is_sheeple() ? 1 : 0, 0, tile.owner}};
  std::size_t count = 1;
  for (const Piece& piece : pieces()) {
    if (piece.is_joined_by(tile)) rivals[present_ && piece.is_joined_by(*present_) ? 0 : count++].add(piece.meadow);
  }

  const auto might = [](const Meadow& meadow) {
    return std::pair(meadow.owner == no_one ? -1 : meadow.tiles, meadow.sheeple);
  };
  const Meadow& winner = *std::ranges::max_element(rivals, {}, might);
  for (const Meadow& rival : rivals) {
    if (rival.owner == winner.owner) continue;
    if (might(rival) == might(winner)) return std::nullopt;
    joined.tiles -= rival.sheeple;
    joined.sheeple -= rival.sheeple;
  }
  joined.owner = winner.owner;
  return Joining{joined, true};
}

}  // namespace deckle::meadowmight
