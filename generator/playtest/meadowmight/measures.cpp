#include "playtest/meadowmight/measures.hpp"

#include <algorithm>
#include <functional>

#include "playtest/meadowmight/cards.hpp"

namespace deckle::meadowmight {
namespace {

/// In the order of figures().
enum Place : std::uint8_t {
  score,
  winning_score,
  winning_margin,
  tie_rate,
  turns,
  rotations_per_player,
  conflicts,
  enclosed_rate,
  score_by_seat,
  wins_by_seat,
  played_by_shape,
};

Ratio ratio(int part, int whole = 1) { return {static_cast<double>(part), static_cast<double>(whole)}; }

void measure_scores(const std::vector<int>& totals, Match& match) {
  Tally& tally = match.tally;
  std::vector<int> ranked = totals;
  std::sort(ranked.begin(), ranked.end(), std::greater());
  const auto winners = static_cast<double>(std::count(totals.begin(), totals.end(), ranked[0]));
  tally.add(winning_score, ratio(ranked[0]));
  tally.add(winning_margin, ratio(ranked[0] - ranked[1]));
  tally.add(tie_rate, ratio(winners > 1 ? 1 : 0));
  for (std::size_t seat = 0; seat < totals.size(); ++seat) {
    if (totals[seat] == ranked[0]) match.winners.push_back(seat);
    tally.add(score, ratio(totals[seat]));
    tally.add(score_by_seat, seat, ratio(totals[seat]));
    tally.add(wins_by_seat, seat, {totals[seat] == ranked[0] ? 1 / winners : 0});
  }
}

}  // namespace

std::vector<Figure> figures(std::size_t players) {
  using enum Figure::Scale;
  using enum Figure::Form;
  const Names shape_names = mapped<std::string>(shapes, &Shape::name);
  return {{"score", "points of a player"},
          {"winning_score", "points of the winner"},
          {"winning_margin", "the winner's lead over the next player"},
          {"tie_rate", "games with a shared win", share},
          {"turns", "turns of all players, without passes"},
          {"rotations_per_player", "tiles that a player turns"},
          {"conflicts", "times that meadows of different owners are joined"},
          {"enclosed_rate", "meadows with a Sheeple that end enclosed", share},
          {"score_by_seat", "points of each seat", amount, list, seat_labels(players)},
          {"wins_by_seat", "share of the wins", share, list, seat_labels(players)},
          {"played_by_shape", "tiles that are played and not discarded", share, map, shape_names}};
}

void measure(const Table& table, Scoring scoring, Match& match) {
  measure_scores(scores(table, scoring), match);
  Tally& tally = match.tally;
  tally.add(turns, ratio(table.turns));
  tally.add(rotations_per_player, ratio(table.changes, static_cast<int>(table.hands.size())));
  tally.add(conflicts, ratio(table.conflicts));
  for (const Meadow& meadow : table.board.meadows()) {
    if (meadow.owner != no_one) tally.add(enclosed_rate, ratio(meadow.is_enclosed() ? 1 : 0));
  }
  for (const Cell& cell : table.board.cells()) {
    if (!cell.is_empty()) tally.add(played_by_shape, shape_of(cell.tile), ratio(1));
  }
  for (const Tile& tile : table.covered) tally.add(played_by_shape, shape_of(tile), ratio(1));
  for (const Tile& tile : table.discards) tally.add(played_by_shape, shape_of(tile), ratio(0));
}

}  // namespace deckle::meadowmight
