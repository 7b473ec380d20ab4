#include <algorithm>
#include <map>
#include <set>

#include "playtest/meadowmight/bots.hpp"
#include "playtest/meadowmight/cards.hpp"
#include "support/catch.hpp"

namespace deckle::meadowmight {
namespace {

/// Column and row.
using Place = std::pair<int, int>;
using Places = std::set<Place>;

Place beside(Place place, unsigned side) {
  const auto [x, y] = place;
  return std::array<Place, 4>{{{x, y - 1}, {x + 1, y}, {x, y + 1}, {x - 1, y}}}[side];
}

/// The rules once more, on coordinates and with no shortcuts. It shares no logic with Board or Surroundings.
struct Referee {
  /// A face-down tile is one with four fences and no figure.
  std::map<Place, Tile> tiles;
  Places face_down;

  explicit Referee(const Board& board) {
    for (const Cell& cell : board.cells()) {
      if (cell.is_face_up()) tiles[{cell.column, cell.row}] = cell.tile;
      if (cell.state == Cell::State::face_down) turn_down({cell.column, cell.row});
    }
  }

  void turn_down(Place place) {
    tiles[place] = Tile{all_sides};
    face_down.insert(place);
  }

  [[nodiscard]] bool fenced(Place place, unsigned side) const {
    return tiles.contains(place) && (tiles.at(place).fences >> side & 1U) != 0;
  }

  [[nodiscard]] Places meadow(Place start) const {
    Places found{start};
    for (std::vector<Place> waiting{start}; !waiting.empty();) {
      const Place place = waiting.back();
      waiting.pop_back();
      for (unsigned side = 0; side < 4; ++side) {
        const Place next = beside(place, side);
        if (tiles.contains(next) && !fenced(place, side) && !fenced(next, side ^ 2U) && found.insert(next).second) {
          waiting.push_back(next);
        }
      }
    }
    return found;
  }

  [[nodiscard]] std::multiset<Seat> sheeple(const Places& places) const {
    std::multiset<Seat> owners;
    for (const Place& place : places) {
      if (tiles.contains(place) && tiles.at(place).is_sheeple()) owners.insert(tiles.at(place).owner);
    }
    return owners;
  }

  /// Lays the tile and settles any conflict. False if that stays tied.
  bool lay(Place place, const Tile& tile) {
    const Referee before = *this;
    tiles[place] = tile;
    face_down.erase(place);
    const Places joined = meadow(place);
    std::map<Seat, std::pair<std::size_t, std::size_t>> best;
    for (const Place& member : joined) {
      if (!tiles.at(member).is_sheeple() || !before.tiles.contains(member)) continue;
      Places side = before.meadow(member);
      std::erase_if(side, [&](const Place& other) { return !joined.contains(other); });
      auto& might = best[tiles.at(member).owner];
      might = std::max(might, {side.size() - side.count(place), sheeple(side).size()});
    }
    if (best.size() < 2) return true;
    const auto winner = *std::max_element(best.begin(), best.end(), [](auto a, auto b) { return a.second < b.second; });
    if (std::count_if(best.begin(), best.end(), [&](auto rival) { return rival.second == winner.second; }) > 1) {
      return false;
    }
    for (const Place& member : joined) {
      if (tiles.at(member).is_sheeple() && tiles.at(member).owner != winner.first) turn_down(member);
    }
    return true;
  }

  bool play(Place place, const Tile& tile) {
    bool touches = false;
    for (unsigned side = 0; side < 4; ++side) touches = touches || tiles.contains(beside(place, side));
    if (tiles.contains(place) ? !face_down.contains(place) : !touches) return false;
    if (tile.is_sheeple()) {
      Referee trial = *this;
      trial.tiles[place] = tile;
      const auto owners = trial.sheeple(trial.meadow(place));
      if (owners.count(tile.owner) != owners.size()) return false;
    }
    return lay(place, tile);
  }

  bool change(const Table& table, Place place, unsigned quarter_turns) {
    if (table.hand().size() < 2 || !tiles.contains(place)) return false;
    if (std::any_of(table.hands.begin(), table.hands.end(), [](const Tiles& hand) { return hand.empty(); })) {
      return false;
    }
    for (unsigned side = 0; side < 4; ++side) {
      if (fenced(place, side) && fenced(beside(place, side), side ^ 2U)) return false;
    }
    const Tile turned = tiles.at(place).turned(quarter_turns);
    return turned.fences != tiles.at(place).fences && lay(place, turned);
  }

  /// Makes the move, if it is legal.
  bool follow(const Table& table, const Move& move) {
    const auto place = [&](Spot spot) { return Place{table.board[spot].column, table.board[spot].row}; };
    if (const auto* played = std::get_if<Play>(&move)) {
      return play(place(played->spot), table.hand().at(played->tile).turned(played->quarter_turns));
    }
    if (const auto* changed = std::get_if<Change>(&move)) {
      const auto [a, b] = changed->discards;
      return a != b && std::max(a, b) < table.hand().size() &&
             change(table, place(changed->spot), changed->quarter_turns);
    }
    return count_moves(table) == 0;
  }

  [[nodiscard]] std::size_t count_moves(const Table& table) const {
    Places near;
    for (const auto& [place, tile] : tiles) {
      near.insert({place, beside(place, 0), beside(place, 1), beside(place, 2), beside(place, 3)});
    }
    std::size_t count = 0;
    for (const Place& place : near) {
      const auto count_ways = [&](const Tile& tile, const auto& attempt) {
        std::set<Sides> ways;
        for (unsigned turns = 0; turns < 4; ++turns) {
          if (attempt(Referee(*this), turns)) ways.insert(tile.turned(turns).fences);
        }
        count += ways.size();
      };
      for (const Tile& tile : table.hand()) {
        count_ways(tile, [&](Referee trial, unsigned turns) { return trial.play(place, tile.turned(turns)); });
      }
      if (tiles.contains(place)) {
        count_ways(tiles.at(place), [&](Referee trial, unsigned turns) { return trial.change(table, place, turns); });
      }
    }
    return count;
  }

  [[nodiscard]] std::vector<int> scores(std::size_t players) const {
    std::set<Places> owned;
    for (const auto& [place, tile] : tiles) {
      if (tile.is_sheeple()) owned.insert(meadow(place));
    }
    std::vector<int> totals(players);
    for (const Places& places : owned) {
      int sum = 0;
      bool enclosed = true;
      for (const Place& place : places) {
        sum += tiles.at(place).has_sheep ? 2 : 1;
        for (unsigned side = 0; side < 4; ++side) {
          enclosed = enclosed && (fenced(place, side) || tiles.contains(beside(place, side)));
        }
      }
      if (enclosed) totals.at(*sheeple(places).begin()) += sum;
    }
    return totals;
  }

  bool operator==(const Referee& other) const {
    const auto alike = [](const auto& a, const auto& b) {
      return a.first == b.first && a.second.fences == b.second.fences && a.second.card == b.second.card;
    };
    return face_down == other.face_down &&
           std::equal(tiles.begin(), tiles.end(), other.tiles.begin(), other.tiles.end(), alike);
  }
};

/// Each player's five Sheeple, and `copies` of each shape, every other one with a sheep.
Tiles box_of(std::size_t players, int copies) {
  Tiles tiles;
  for (const Shape& shape : shapes) {
    for (int copy = 0; copy < copies; ++copy) tiles.push_back({shape.fences, copy % 2 == 1});
    for (Seat seat = 0; seat < players && shape.fences != all_sides; ++seat) {
      tiles.push_back({shape.fences, false, seat});
    }
  }
  for (std::uint32_t card = 0; Tile & tile : tiles) tile.card = card++;
  return tiles;
}

bool has_each_tile_once(const Table& table, std::size_t total) {
  std::vector<int> times(total);
  for (const Cell& cell : table.board.cells()) times.at(cell.tile.card) += cell.is_empty() ? 0 : 1;
  std::vector<Tiles> heaps = table.hands;
  heaps.insert(heaps.end(), {table.pile, table.discards, table.covered});
  for (const Tiles& heap : heaps) {
    for (const Tile& tile : heap) ++times.at(tile.card);
  }
  return times == std::vector<int>(total, 1);
}

TEST_CASE("Meadowmight: every move of either bot is legal, has its due effect, and loses no tile") {
  int conflicts = 0;
  int changes = 0;
  std::size_t covered = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Random random(Hash().add(seed));
    const std::size_t players = 2 + seed % 5;
    const Tiles box = box_of(players, 6);
    Table table = deal(box, players, random);
    while (!table.is_over()) {
      const Move move = seed % 2 == 0 ? greedy_move(table, Scoring::once, random) : random_move(table, random);
      Referee referee(table.board);
      REQUIRE(referee.follow(table, move));
      make_move(table, move);
      REQUIRE(referee == Referee(table.board));
      REQUIRE(has_each_tile_once(table, box.size()));
    }
    CHECK(table.pile.empty());
    CHECK(scores(table, Scoring::once) == Referee(table.board).scores(players));
    conflicts += table.conflicts;
    changes += table.changes;
    covered += table.covered.size();
  }
  // Otherwise the hard rules were never put to the test.
  CHECK(conflicts > 40);
  CHECK(changes > 40);
  CHECK(covered > 10);
}

TEST_CASE("Meadowmight: the list of legal moves misses none") {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    CAPTURE(seed);
    Random random(Hash().add(seed));
    Table table = deal(box_of(3, 2), 3, random);
    while (!table.is_over()) {
      const std::size_t count = Referee(table.board).count_moves(table);
      REQUIRE(legal_moves(table).size() == (count > 0 ? count : table.hand().size()));
      make_move(table, greedy_move(table, Scoring::once, random));
    }
  }
}

TEST_CASE("Meadowmight: the greedy player beats the random one from either seat") {
  int wins = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(Hash().add(seed));
    const std::size_t greedy = seed % 2;
    Table table = deal(box_of(2, 6), 2, random);
    while (!table.is_over()) {
      make_move(table,
                table.to_move == greedy ? greedy_move(table, Scoring::once, random) : random_move(table, random));
    }
    const std::vector<int> totals = scores(table, Scoring::once);
    wins += totals[greedy] > totals[1 - greedy] ? 1 : 0;
  }
  CHECK(wins >= 18);
}

}  // namespace
}  // namespace deckle::meadowmight
