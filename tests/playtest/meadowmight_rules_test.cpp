#include <algorithm>

#include "input/yaml/parser.hpp"
#include "playtest/meadowmight/bots.hpp"
#include "playtest/meadowmight/cards.hpp"
#include "playtest/meadowmight/measures.hpp"
#include "support/catch.hpp"

namespace deckle::meadowmight {
namespace {

/// "tl*" has fences at the top and left, and a sheep; "r2" is the second player's Sheeple; "o" has nothing.
Tile tile_of(std::string_view code) {
  Tile tile;
  for (const char c : code) {
    if (const auto side = std::string_view("trbl").find(c); side != std::string_view::npos) tile.fences |= 1U << side;
    if (c == '*') tile.has_sheep = true;
    if (is_digit(c)) tile.owner = static_cast<Seat>(c - '1');
  }
  return tile;
}

Tiles tiles_of(std::string_view codes) {
  Tiles tiles;
  for (const std::string_view code : split(codes, ' ')) {
    if (!code.empty()) tiles.push_back(tile_of(code));
  }
  return tiles;
}

/// Three players, of whom the first is to move. In a row, "." is an empty space and "#" a face-down tile.
struct Position : Table {
  explicit Position(const Names& rows, std::string_view first_hand = "o o") {
    hands = {tiles_of(first_hand), tiles_of("o"), tiles_of("o")};
    for (int row = 0; const std::string& codes : rows) {
      for (int column = 0; const std::string_view code : split(codes, ' ')) {
        if (code != ".") board.put(board.spot_at(column, row), tile_of(code == "#" ? "trbl1" : code));
        if (code == "#") board.drive_out(board.spot_at(column, row), no_one);
        ++column;
      }
      ++row;
    }
  }

  const Cell& at(int column, int row = 0) { return board[board.spot_at(column, row)]; }
  Meadow meadow_at(int column, int row = 0) { return board.meadows()[board.meadow_index(board.spot_at(column, row))]; }

  /// Makes the move if it is legal. The tile is the first in the hand.
  bool play(int column, int row = 0, unsigned quarter_turns = 0) { return attempt<Play>(column, row, quarter_turns); }
  bool change(int column, int row = 0, unsigned quarter_turns = 1) {
    return attempt<Change>(column, row, quarter_turns);
  }

  template <typename Kind>
  bool attempt(int column, int row, unsigned quarter_turns) {
    for (const Move& move : legal_moves(*this)) {
      const Kind* kind = std::get_if<Kind>(&move);
      if (!kind || kind->quarter_turns != quarter_turns) continue;
      if (board[kind->spot].column != column || board[kind->spot].row != row) continue;
      if (const Play* played = std::get_if<Play>(&move); played && played->tile != 0) continue;
      make_move(*this, move);
      return true;
    }
    return false;
  }
};

using Scores = std::vector<int>;

TEST_CASE("Meadowmight: a tile turns clockwise") {
  CHECK(tile_of("tr").turned(1).fences == (right | bottom));
  CHECK(tile_of("trl").turned(3).fences == (left | top | bottom));
  CHECK(tile_of("t").turned(3).turned(2).quarter_turns == 1);
}

TEST_CASE("Meadowmight: the rules have the fences where the template draws them") {
  Files files;
  const NodePtr tile = read_yaml(files, DECKLE_SOURCE_DIR "/templates/meadowmight/tile.yaml", "the template", {});
  const Node& drawn = *tile->find("let")->value->find("fenced")->value;
  REQUIRE(drawn.entries.size() == shapes.size());
  for (const Shape& shape : shapes) {
    std::string initials;
    for (const Node::Entry& side : drawn.find(shape.name)->value->entries) initials += side.key.front();
    CHECK(tile_of(initials).fences == shape.fences);
  }
}

TEST_CASE("Meadowmight: players hold their Sheeple and three tiles, and one tile starts the board") {
  Random random{Hash()};
  const Table table = deal(tiles_of("t1 o1 t2 o2 t3 o3 o o o o o o o o o"), 2, random);
  for (Seat seat = 0; seat < 2; ++seat) {
    const Tiles& hand = table.hands[seat];
    CHECK(hand.size() == 5);
    CHECK(std::count_if(hand.begin(), hand.end(), [&](const Tile& tile) { return tile.owner == seat; }) == 2);
  }
  CHECK(table.board.meadows().size() == 1);
  CHECK(table.pile.size() == 2);
}

TEST_CASE("Meadowmight: a fence on either side of an edge parts two meadows") {
  CHECK(Position({"t tb"}).meadow_at(0).tiles == 2);
  CHECK(Position({"r o"}).meadow_at(0).tiles == 1);
  CHECK(Position({"o l"}).meadow_at(0).tiles == 1);
  CHECK(Position({"o .", ". o"}).meadow_at(0).tiles == 1);
  CHECK(Position({"r l", "o o"}).meadow_at(0).tiles == 4);
}

TEST_CASE("Meadowmight: a meadow is enclosed when no unfenced edge faces an empty space") {
  CHECK_FALSE(Position({"tbl tb"}).meadow_at(0).is_enclosed());
  CHECK(Position({"tbl tbr"}).meadow_at(0).is_enclosed());
  CHECK(Position({"tbl l"}).meadow_at(0).is_enclosed());
  CHECK(Position({"tbl #"}).meadow_at(0).is_enclosed());
}

TEST_CASE("Meadowmight: an enclosed meadow scores its tiles and neutral sheep") {
  const Position example({"tl1 tr* t2", "bl* br br*"});
  CHECK(scores(example, Scoring::once) == Scores{6, 0, 0});
  const Position two_sheeple({"tbl2 tb* tbr2 trbl* trbl2"});
  CHECK(scores(two_sheeple, Scoring::once) == Scores{0, 5, 0});
  CHECK(scores(two_sheeple, Scoring::per_sheeple) == Scores{0, 9, 0});
  CHECK(scores(Position({"#"}), Scoring::once) == Scores{0, 0, 0});
}

TEST_CASE("Meadowmight: a tile goes beside another, or on a face-down one") {
  CHECK(Position({"o"}).play(1));
  CHECK(Position({"#"}).play(1));
  CHECK_FALSE(Position({"o"}).play(0));
  CHECK_FALSE(Position({"o .", ". ."}).play(1, 1));
  CHECK(legal_moves(Position({"o"}, "tr")).size() == 16);
  Position covering({"tbl # tbr"});
  REQUIRE(covering.play(1));
  CHECK(covering.meadow_at(0).tiles == 3);
  CHECK(covering.covered.size() == 1);
}

TEST_CASE("Meadowmight: a Sheeple may not go into another player's meadow") {
  CHECK_FALSE(Position({"tbl2 tb"}, "t1").play(2));
  CHECK_FALSE(Position({"tbl2 . tb1 tb tb"}, "t1").play(1));
  CHECK(Position({"tbl2 tb"}, "t1").play(2, 0, 3));
  CHECK(Position({"tbl1 tb"}, "t1").play(2));
}

TEST_CASE("Meadowmight: a change costs two tiles, and turns one") {
  Position position({"tbl1 lr trb*"}, "t o tr");
  REQUIRE(position.change(1));
  CHECK(scores(position, Scoring::once) == Scores{4, 0, 0});
  CHECK(position.discards.size() == 2);
  CHECK(position.hands[0].size() == 1);
  CHECK_FALSE(Position({"t"}, "o").change(0));
}

TEST_CASE("Meadowmight: a double fence on any side keeps a tile from being turned") {
  CHECK(Position({"r o"}).change(0));
  CHECK(Position({"t l"}).change(0));
  CHECK_FALSE(Position({"r l"}).change(0));
  CHECK_FALSE(Position({"b", "t"}).change(0, 1));
  CHECK_FALSE(Position({"r #"}).change(0));
}

TEST_CASE("Meadowmight: no one may change once a player has run out of tiles") {
  Position position({"t"});
  position.hands[2].clear();
  CHECK_FALSE(position.change(0));
}

TEST_CASE("Meadowmight: the larger meadow wins a conflict, and the losers turn face down") {
  Position position({"tbl2 tb* . tb3 tbr3"}, "tb");
  SECTION("on equal sizes, more Sheeple win") {
    REQUIRE(position.play(2));
    CHECK_FALSE(position.at(0).is_face_up());
    CHECK(scores(position, Scoring::once) == Scores{0, 0, 5});
  }
  SECTION("size counts before Sheeple") {
    position = Position({"tbl2 tb* tb . tb3 tbr3"}, "tb");
    REQUIRE(position.play(3));
    CHECK_FALSE(position.at(4).is_face_up());
    CHECK_FALSE(position.at(5).is_face_up());
    CHECK(scores(position, Scoring::once) == Scores{0, 5, 0});
  }
  CHECK(position.conflicts == 1);
}

TEST_CASE("Meadowmight: a move that leaves a conflict tied is not allowed") {
  CHECK_FALSE(Position({"tbl1 . tbr2"}, "tb").play(1));
  CHECK_FALSE(Position({"tbl1 lr tbr2"}).change(1));
  CHECK(Position({"tbl1 . tbr2"}, "tb").play(1, 0, 1));
  // Neither a meadow with no owner, nor a second one of the same owner, adds to a side.
  CHECK_FALSE(Position({"tbl1 . tbr2", ". lrb ."}).play(1));
  CHECK_FALSE(Position({"tbl1 . tbr2", ". lrb1 ."}).play(1));
}

TEST_CASE("Meadowmight: one move can beat two players, and only the tie for first place matters") {
  Position position({"tbl2 . tbr3", ". lr1 .", ". lrb ."});
  REQUIRE(position.play(1));
  CHECK_FALSE(position.at(0).is_face_up());
  CHECK_FALSE(position.at(2).is_face_up());
  CHECK(position.meadow_at(1).owner == 0);
}

TEST_CASE("Meadowmight: joining one player's meadows is no conflict") {
  Position position({"tbl2 . tbr2"}, "tb");
  REQUIRE(position.play(1));
  CHECK(position.conflicts == 0);
  CHECK(scores(position, Scoring::once) == Scores{0, 3, 0});
}

TEST_CASE("Meadowmight: the turned tile does not count in a conflict") {
  CHECK_FALSE(Position({"tbl1 r tbr2"}).change(1));
  Position lone({"r1 tbr2"});
  REQUIRE(lone.change(0));
  CHECK_FALSE(lone.at(0).is_face_up());
}

TEST_CASE("Meadowmight: a turned tile's meadow keeps the parts that stay joined to it") {
  const Names rows{". tlr .", "tbl r1 tb2 tbr", ". lrb ."};
  Position together({". tlr .", "tbl r1 tbr2"});
  REQUIRE(together.change(1, 1, 1));
  CHECK_FALSE(together.at(2, 1).is_face_up());
  // Two of its three parts stay, against two tiles and as many Sheeple.
  CHECK_FALSE(Position(rows).change(1, 1, 1));
}

TEST_CASE("Meadowmight: a player who can neither play nor change discards") {
  Position position({"o2"}, "o1");
  const std::vector<Move> moves = legal_moves(position);
  REQUIRE(moves.size() == 1);
  CHECK(std::holds_alternative<Discard>(moves[0]));
  Random random{Hash()};
  make_move(position, greedy_move(position, Scoring::once, random));
  CHECK(position.discards.size() == 1);
}

TEST_CASE("Meadowmight: players draw while they can, pass with no tiles, and stop when all have none") {
  Position position({"o"}, "o");
  position.pile = tiles_of("o*");
  position.hands[1].clear();
  REQUIRE(position.play(1));
  CHECK(position.hands[0].at(0).has_sheep);
  CHECK(position.to_move == 2);
  REQUIRE(position.play(2));
  CHECK_FALSE(position.is_over());
  REQUIRE(position.play(3));
  CHECK(position.is_over());
  CHECK(position.turns == 3);
}

TEST_CASE("Meadowmight: the greedy player closes a meadow, by a play or a change") {
  const auto score_after_move = [](Position position) {
    Random random{Hash()};
    make_move(position, greedy_move(position, Scoring::once, random));
    return scores(position, Scoring::once)[0];
  };
  CHECK(score_after_move(Position({"tbl1 tb*"}, "o trl trl*")) == 5);
  CHECK(score_after_move(Position({"tbl1 lr tb* trb*"}, "o o o")) == 6);
}

TEST_CASE("Meadowmight: the figures of a finished game") {
  Position position({"trbl1 trbl2 o3 trbl"});
  position.discards = tiles_of("o o o");
  position.changes = 6;
  const std::vector<Figure> all = figures(3);
  Tally tally(all);
  Match match{.random = Random({}), .bots = {}, .tally = tally};
  measure(position, Scoring::once, match);
  const auto figure = [&](std::string_view name, std::size_t item = 0) {
    const auto found = std::find_if(all.begin(), all.end(), [&](const Figure& other) { return other.name == name; });
    const Ratio sum = tally.sum(static_cast<std::size_t>(found - all.begin()), item);
    return sum.part / sum.whole;
  };
  CHECK(figure("score") == Approx(2.0 / 3));
  CHECK(figure("winning_score") == 1);
  CHECK(figure("winning_margin") == 0);
  CHECK(figure("tie_rate") == 1);
  CHECK(figure("rotations_per_player") == 2);
  CHECK(figure("enclosed_rate") == Approx(2.0 / 3));
  CHECK(figure("score_by_seat", 1) == 1);
  CHECK(figure("wins_by_seat", 1) == 0.5);
  CHECK(figure("wins_by_seat", 2) == 0);
  CHECK(figure("played_by_shape", 0) == 0.25);
}

}  // namespace
}  // namespace deckle::meadowmight
