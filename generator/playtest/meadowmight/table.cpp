#include "playtest/meadowmight/table.hpp"

#include <algorithm>

#include "playtest/meadowmight/surroundings.hpp"

namespace deckle::meadowmight {
namespace {

Tile take(Tiles& tiles, std::size_t index) {
  const Tile tile = tiles[index];
  tiles.erase(tiles.begin() + static_cast<std::ptrdiff_t>(index));
  return tile;
}

Tile draw(Tiles& pile) { return take(pile, pile.size() - 1); }

void lay(Table& table, Spot spot, const Tile& tile) {
  const std::optional<Joining> joining = Surroundings(table.board, spot).join(tile);
  table.board.put(spot, tile);
  if (!joining || !joining->is_conflict) return;
  table.board.drive_out(spot, joining->meadow.owner);
  ++table.conflicts;
}

void act(Table& table, Tiles& hand, const Play& play) {
  if (!table.board[play.spot].is_empty()) table.covered.push_back(table.board[play.spot].tile);
  lay(table, play.spot, take(hand, play.tile).turned(play.quarter_turns));
}

void act(Table& table, Tiles& hand, const Change& change) {
  const auto [earlier, later] = std::minmax(change.discards[0], change.discards[1]);
  table.discards.push_back(take(hand, later));
  table.discards.push_back(take(hand, earlier));
  lay(table, change.spot, table.board[change.spot].tile.turned(change.quarter_turns));
  ++table.changes;
}

void act(Table& table, Tiles& hand, const Discard& discard) { table.discards.push_back(take(hand, discard.tile)); }

}  // namespace

Table deal(const Tiles& tiles, std::size_t players, Random& random) {
  Table table;
  table.hands.resize(players);
  for (const Tile& tile : tiles) {
    if (!tile.is_sheeple()) table.pile.push_back(tile);
    if (tile.owner < players) table.hands[tile.owner].push_back(tile);
  }
  random.shuffle(table.pile);
  for (Tiles& hand : table.hands) {
    for (std::size_t dealt = 0; dealt < dealt_tiles; ++dealt) hand.push_back(draw(table.pile));
  }
  table.board.put(table.board.spot_at(0, 0), draw(table.pile));
  return table;
}

bool may_change(const Table& table) {
  return table.hand().size() >= 2 && std::ranges::none_of(table.hands, [](const Tiles& hand) { return hand.empty(); });
}

bool can_be_turned(const Board& board, Spot spot) {
  return board[spot].is_face_up() && board[spot].tile.orientations() > 1 && !board.has_double_fence(spot);
}

std::vector<Move> legal_moves(const Table& table) {
  const Board& board = table.board;
  const Tiles& hand = table.hand();
  const bool changes_allowed = may_change(table);
  std::vector<Move> moves;
  for (Spot spot = 0; spot < board.cells().size(); ++spot) {
    if (!board[spot].is_face_up()) {
      const Surroundings surroundings(board, spot);
      for (std::size_t tile = 0; tile < hand.size(); ++tile) {
        for (unsigned turns = 0; turns < hand[tile].orientations(); ++turns) {
          if (surroundings.join(hand[tile].turned(turns))) moves.emplace_back(Play{tile, spot, turns});
        }
      }
    } else if (changes_allowed && can_be_turned(board, spot)) {
      const Surroundings surroundings(board, spot);
      for (unsigned turns = 1; turns < board[spot].tile.orientations(); ++turns) {
        if (surroundings.join(board[spot].tile.turned(turns))) moves.emplace_back(Change{{0, 1}, spot, turns});
      }
    }
  }
  if (moves.empty()) {
    for (std::size_t tile = 0; tile < hand.size(); ++tile) moves.emplace_back(Discard{tile});
  }
  return moves;
}

void make_move(Table& table, const Move& move) {
  Tiles& hand = table.hands[table.to_move];
  std::visit([&](const auto& action) { act(table, hand, action); }, move);
  if (!table.pile.empty()) hand.push_back(draw(table.pile));
  ++table.turns;
  for (std::size_t asked = 0; asked < table.hands.size(); ++asked) {
    table.to_move = static_cast<Seat>((table.to_move + 1U) % table.hands.size());
    if (!table.hand().empty()) return;
  }
}

std::vector<int> scores(const Table& table, Scoring scoring) {
  std::vector<int> totals(table.hands.size());
  for (const Meadow& meadow : table.board.meadows()) {
    if (meadow.owner != no_one && meadow.is_enclosed()) totals[meadow.owner] += points(meadow, scoring);
  }
  return totals;
}

}  // namespace deckle::meadowmight
