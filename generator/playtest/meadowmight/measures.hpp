#pragma once

#include "playtest/figures.hpp"
#include "playtest/game.hpp"
#include "playtest/meadowmight/table.hpp"

namespace deckle::meadowmight {

std::vector<Figure> figures(std::size_t players);

/// Adds a finished game to the match's tally of those figures, and names its winners.
void measure(const Table& table, Scoring scoring, Match& match);

}  // namespace deckle::meadowmight
