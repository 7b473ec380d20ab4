#pragma once

#include "playtest/figures.hpp"
#include "playtest/meadowmight/table.hpp"

namespace deckle::meadowmight {

std::vector<Figure> figures(std::size_t players);

/// Adds a finished game to a tally of those figures.
void measure(const Table& table, Scoring scoring, Tally& tally);

}  // namespace deckle::meadowmight
