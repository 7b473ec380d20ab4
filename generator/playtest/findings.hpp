#pragma once

#include "playtest/card_figures.hpp"

namespace deckle {

/// A figure as it came out.
struct Finding {
  Figure figure;
  /// One for each label of a list or a map; otherwise just one.
  std::vector<Estimate> estimates;
};

struct Findings {
  /// Those that the games recorded, those that they declare, and `wins_by_bot` if the bots differ.
  std::vector<Finding> figures;
  /// If the game tells of them.
  std::optional<CardFindings> cards{};
};

/// The number, and `[low, high]`; or nothing.
Value value_of(const Estimate& estimate);
Value interval_of(const Estimate& estimate);

/// Each figure under its name, then `intervals` in the same shape, with `[low, high]` for each number.
Map to_map(const Findings& findings);

}  // namespace deckle
