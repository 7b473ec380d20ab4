#include "playtest/meadowmight/board.hpp"

namespace deckle::meadowmight {

Spot Board::spot_at(int column, int row) {
  for (Spot spot = 0; spot < cells_.size(); ++spot) {
    if (cells_[spot].column == column && cells_[spot].row == row) return spot;
  }
  cells_.push_back({column, row});
  return static_cast<Spot>(cells_.size() - 1);
}

void Board::put(Spot spot, const Tile& tile) {
  constexpr std::array<int, 4> across{0, 1, 0, -1};
  constexpr std::array<int, 4> down{-1, 0, 1, 0};
  for (unsigned side = 0; side < 4; ++side) {
    if (cells_[spot].next[side] != no_spot) continue;
    const Spot neighbour = spot_at(cells_[spot].column + across[side], cells_[spot].row + down[side]);
    cells_[spot].next[side] = neighbour;
    cells_[neighbour].next[opposite(side)] = spot;
  }
  cells_[spot].state = Cell::State::face_up;
  cells_[spot].tile = tile;
  find_meadows();
}

void Board::drive_out(Spot spot, Seat winner) {
  for (Spot other = 0; other < cells_.size(); ++other) {
    Cell& cell = cells_[other];
    if (marks_[other] == marks_[spot] && cell.tile.is_sheeple() && cell.tile.owner != winner) {
      cell.state = Cell::State::face_down;
    }
  }
  find_meadows();
}

bool Board::has_double_fence(Spot spot) const {
  const Cell& cell = cells_[spot];
  for (unsigned side = 0; side < 4; ++side) {
    if (cell.is_fenced(side) && cells_[cell.next[side]].is_fenced(opposite(side))) return true;
  }
  return false;
}

Meadow Board::flood(Spot start, Spot barrier, std::uint32_t mark, std::vector<std::uint32_t>& marks) const {
  const Cell& cell = cells_[start];
  marks[start] = mark;
  Meadow meadow = Meadow::of(cell.tile, 0);
  for (unsigned side = 0; side < 4; ++side) {
    const Spot next = cell.next[side];
    if (!cell.is_open(side) || next == barrier || marks[next] != 0) continue;
    if (cells_[next].is_empty()) ++meadow.open_edges;
    if (cells_[next].is_open(opposite(side))) meadow.add(flood(next, barrier, mark, marks));
  }
  return meadow;
}

void Board::find_meadows() {
  meadows_.clear();
  marks_.assign(cells_.size(), 0);
  for (Spot spot = 0; spot < cells_.size(); ++spot) {
    if (cells_[spot].is_face_up() && marks_[spot] == 0) {
      meadows_.push_back(flood(spot, no_spot, static_cast<std::uint32_t>(meadows_.size() + 1), marks_));
    }
  }
}

}  // namespace deckle::meadowmight
