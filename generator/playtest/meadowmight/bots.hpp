#pragma once

#include "playtest/meadowmight/table.hpp"

namespace deckle::meadowmight {

/// Any legal move, each as likely as the next. A change is paid for with any two tiles.
Move random_move(const Table& table, Random& random);

/// The move that most improves the player's prospects against the average opponent's, looking no further ahead.
/// A meadow's prospect is its points, discounted for each edge that its owner has yet to close.
Move greedy_move(const Table& table, Scoring scoring, Random& random);

}  // namespace deckle::meadowmight
