#pragma once

#include "project/project.hpp"

namespace deckle {

/// The chances of drawing the cards that pass one test.
struct TestOdds {
  std::string test{};
  /// How many of the pile do.
  std::size_t cards = 0;
  /// For each number from 0 to the whole draw.
  std::vector<double> exactly{};
  std::vector<double> at_least{};
};

struct DrawOdds {
  std::size_t pile = 0;
  std::vector<TestOdds> each;
  /// Of at least one card for each test. One card may serve several.
  double all = 0;
  std::vector<Diagnostic> warnings{};

  /// The JSON that `odds` prints: the chances of its one test, or of `each` and of `all`.
  [[nodiscard]] Value to_value() const;
  /// Always in the second form, and with the tests and the numbers of cards.
  [[nodiscard]] Value in_full() const;
};

/// Each test is one Lua expression, as text. It sees a card's fields, and nil for one that only other cards have.
/// Only the cards that pass all of `among` are in the pile.
DrawOdds draw_odds(const Project& project, const CardRefs& cards, const std::vector<Setting>& among,
                   const Setting& draw, const std::vector<Setting>& tests);

}  // namespace deckle
