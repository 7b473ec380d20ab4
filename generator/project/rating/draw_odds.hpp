#pragma once

#include "project/project.hpp"

namespace deckle {

/// The chances of drawing the cards that pass one test.
struct TestOdds {
  /// How many of the pile do.
  std::size_t cards = 0;
  /// For each number from 0 to the whole draw.
  std::vector<double> exactly{};
  std::vector<double> at_least{};
};

struct DrawOdds {
  std::vector<TestOdds> each;
  /// Of at least one card for each test. One card may serve several.
  double all = 0;
};

/// Each test is one Lua expression, as text. It sees a card's fields, and nil for one that only other cards have.
DrawOdds draw_odds(const Project& project, const CardRefs& pile, const Setting& draw,
                   const std::vector<Setting>& tests);

}  // namespace deckle
