#pragma once

#include "playtest/card_figures.hpp"

/// How `simulate` and `tune` print cards and their worth.
namespace deckle {

/// Its id, and its name if that is not in the id.
std::string label_of(const Card& card);
/// Of a card's copies.
std::string label_of(const CardRefs& copies);

/// The value and the interval.
Names worth_cells(const Estimate& worth);

/// Says which cards have no worth, and why.
void print_unmeasured(const CardFindings& findings);

}  // namespace deckle
