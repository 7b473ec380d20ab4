#include "playtest/game.hpp"
#include "playtest/meadowmight/bots.hpp"
#include "playtest/meadowmight/cards.hpp"
#include "playtest/meadowmight/measures.hpp"

namespace deckle::meadowmight {
namespace {

class Meadowmight final : public Game {
 public:
  explicit Meadowmight(const Setup& setup)
      : setup_(setup),
        tiles_(read_tiles(setup)),
        scoring_(setup.rule_is("scoring", "per_sheeple") ? Scoring::per_sheeple : Scoring::once) {}

  [[nodiscard]] std::vector<Figure> figures() const override { return meadowmight::figures(setup_.players); }

  void play(Match& match, std::size_t /*worker*/) const override {
    Random& random = match.random;
    Table table = deal(tiles_, setup_.players, random);
    while (!table.is_over()) {
      const bool is_greedy = match.bots[table.to_move] == Bot::greedy;
      make_move(table, is_greedy ? greedy_move(table, scoring_, random) : random_move(table, random));
    }
    measure(table, scoring_, match);
    match.table = placements(table.board);
  }

 private:
  [[nodiscard]] Placements placements(const Board& board) const {
    Placements placed;
    for (const Cell& cell : board.cells()) {
      if (cell.is_empty()) continue;
      const Point at{static_cast<double>(cell.column), static_cast<double>(cell.row)};
      placed.push_back({setup_.cards[cell.tile.card], at, cell.tile.quarter_turns, !cell.is_face_up()});
    }
    return placed;
  }

  Setup setup_;
  Tiles tiles_;
  Scoring scoring_;
};

}  // namespace

GameType game_type() {
  return {.name = "meadowmight",
          .most_players = most_players,
          .games = 1'000,
          .bot = Bot::greedy,
          .switches = {{"scoring", {"once", "per_sheeple"}}},
          .make = [](const Setup& setup) -> std::unique_ptr<Game> { return std::make_unique<Meadowmight>(setup); }};
}

}  // namespace deckle::meadowmight
