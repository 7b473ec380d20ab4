#include "playtest/meadowmight/bots.hpp"

#include <algorithm>
#include <utility>

#include "core/lists.hpp"
#include "playtest/meadowmight/surroundings.hpp"

namespace deckle::meadowmight {
namespace {

/// The share of a meadow's points that each open edge leaves, even with time to close it: others can interfere.
constexpr double edge_discount = 0.85;
/// A change uses one tile more than a play, and so costs a later turn. This is that turn in points.
/// At 1, players turn the same tile back and forth, and lose to those who do not.
constexpr double turn_worth = 2;

/// What discarding a tile costs besides, in points.
int loss_of(const Tile& tile) {
  if (tile.is_sheeple()) return 2;
  return tile.has_sheep ? 1 : 0;
}

/// What meadows are worth to the player to move: their own count for them, and others' against.
class Appraiser {
 public:
  Appraiser(const Table& table, Scoring scoring) : scoring_(scoring), weights_(table.hands.size()) {
    const std::size_t players = table.hands.size();
    for (std::size_t seat = 0; seat < players; ++seat) {
      const bool is_mover = seat == table.to_move;
      const std::size_t turns_left = table.hands[seat].size() + table.pile.size() / players - (is_mover ? 1 : 0);
      double weight = is_mover ? 1 : -1 / static_cast<double>(players - 1);
      for (std::size_t edges = 0; edges < hopeless && edges <= turns_left; ++edges) {
        // Closing an edge takes a turn, and the last turns are wanted for other meadows too.
        weights_[seat][edges] = weight * (1 - static_cast<double>(edges) / static_cast<double>(turns_left + 1));
        weight *= edge_discount;
      }
    }
  }

  [[nodiscard]] double worth(const Meadow& meadow) const {
    const auto edges = static_cast<std::size_t>(meadow.open_edges);
    if (meadow.owner == no_one || edges >= hopeless) return 0;
    return weights_[meadow.owner][edges] * points(meadow, scoring_);
  }

  /// Of all the meadows at a spot, once `tile` lies there. Nothing if it may not.
  [[nodiscard]] std::optional<double> worth(const Surroundings& surroundings, const Tile& tile) const {
    const std::optional<Joining> joining = surroundings.join(tile);
    if (!joining) return std::nullopt;
    double total = worth(joining->meadow);
    for (const Surroundings::Piece& piece : surroundings.pieces()) {
      if (!piece.is_joined_by(tile)) total += worth(piece.meadow);
    }
    return total;
  }

  /// Of the meadows beside a cell that has no face-up tile.
  [[nodiscard]] double worth_around(const Surroundings& surroundings, const Cell& cell) const {
    double total = 0;
    for (Surroundings::Piece piece : surroundings.pieces()) {
      if (cell.is_empty()) piece.meadow.open_edges += count_of(piece.gates);
      total += worth(piece.meadow);
    }
    return total;
  }

 private:
  static constexpr std::size_t hopeless = 16;

  Scoring scoring_;
  /// By owner, then by open edges.
  std::vector<std::array<double, hopeless>> weights_;
};

/// Whether a move at `spot` could touch a meadow that has an owner. Most cannot, and need no closer look.
bool is_near_sheeple(const Board& board, Spot spot) {
  const auto is_owned = [&](Spot other) { return board.meadows()[board.meadow_index(other)].owner != no_one; };
  for (unsigned side = 0; side < 4; ++side) {
    const Spot next = board[spot].next[side];
    if (next != no_spot && board[next].is_open(opposite(side)) && is_owned(next)) return true;
  }
  return board[spot].is_face_up() && is_owned(spot);
}

/// The places in the hand, from the tile that is missed least.
std::vector<std::size_t> cheapest_first(const Tiles& hand) {
  std::vector<std::size_t> order = indices(hand.size());
  std::ranges::sort(order, {}, [&](std::size_t tile) { return std::pair(loss_of(hand[tile]), tile); });
  return order;
}

/// Keeps the best move that it is shown, and the first among equals.
class Chooser {
 public:
  Chooser(const Table& table, Scoring scoring)
      : board_(table.board), appraiser_(table, scoring), order_(cheapest_first(table.hand())) {
    for (const std::size_t place : order_) {
      const Tile& tile = table.hand()[place];
      for (unsigned turns = 0; turns < tile.orientations(); ++turns) offer({tile.turned(turns), place, turns});
    }
    best_ = Discard{order_.front()};
    if (order_.size() >= 2) change_cost_ += loss_of(table.hand()[order_[0]]) + loss_of(table.hand()[order_[1]]);
  }

  void consider_plays(Spot spot) {
    // Away from all Sheeple, a tile without one gains nothing.
    const bool only_sheeple = best_gain_ >= 0 && !is_near_sheeple(board_, spot);
    if (only_sheeple && !options_.back().tile.is_sheeple()) return;
    const Surroundings surroundings(board_, spot);
    const double before = appraiser_.worth_around(surroundings, board_[spot]);
    for (const Option& option : options_) {
      if (only_sheeple && !option.tile.is_sheeple()) continue;
      if (const auto after = appraiser_.worth(surroundings, option.tile); after && beats_best(*after - before)) {
        best_ = Play{option.place, spot, option.turns};
      }
    }
  }

  void consider_changes(Spot spot) {
    if (best_gain_ >= -change_cost_ && !is_near_sheeple(board_, spot)) return;
    if (!can_be_turned(board_, spot)) return;
    const Surroundings surroundings(board_, spot);
    const Tile& tile = board_[spot].tile;
    const double before = appraiser_.worth(surroundings, tile).value_or(0);
    for (unsigned turns = 1; turns < tile.orientations(); ++turns) {
      if (const auto after = appraiser_.worth(surroundings, tile.turned(turns));
          after && beats_best(*after - before - change_cost_)) {
        best_ = Change{{order_[0], order_[1]}, spot, turns};
      }
    }
  }

  [[nodiscard]] const Move& best() const { return best_; }

 private:
  /// A tile from the hand, turned one way.
  struct Option {
    Tile tile;
    std::size_t place = 0;
    unsigned turns = 0;
  };

  void offer(const Option& option) {
    const auto is_alike = [&](const Option& other) {
      return other.tile.fences == option.tile.fences && other.tile.has_sheep == option.tile.has_sheep &&
             other.tile.owner == option.tile.owner;
    };
    if (std::none_of(options_.begin(), options_.end(), is_alike)) options_.push_back(option);
  }

  bool beats_best(double gain) {
    if (gain <= best_gain_) return false;
    best_gain_ = gain;
    return true;
  }

  const Board& board_;
  Appraiser appraiser_;
  std::vector<std::size_t> order_;
  std::vector<Option> options_;
  double change_cost_ = turn_worth;
  Move best_;
  double best_gain_ = std::numeric_limits<double>::lowest();
};

}  // namespace

Move random_move(const Table& table, Random& random) {
  const std::vector<Move> moves = legal_moves(table);
  Move move = moves[random.below(moves.size())];
  if (auto* change = std::get_if<Change>(&move)) {
    const std::size_t size = table.hand().size();
    const std::size_t first = random.below(size);
    change->discards = {first, (first + 1 + random.below(size - 1)) % size};
  }
  return move;
}

Move greedy_move(const Table& table, Scoring scoring, Random& random) {
  Chooser chooser(table, scoring);
  const bool changes_allowed = may_change(table);
  const auto spots = static_cast<Spot>(table.board.cells().size());
  // Starting anywhere breaks ties by chance.
  auto spot = static_cast<Spot>(random.below(spots));
  for (Spot seen = 0; seen < spots; ++seen) {
    if (!table.board[spot].is_face_up()) {
      chooser.consider_plays(spot);
    } else if (changes_allowed) {
      chooser.consider_changes(spot);
    }
    if (++spot == spots) spot = 0;
  }
  return chooser.best();
}

}  // namespace deckle::meadowmight
