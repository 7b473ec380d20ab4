#pragma once

#include "playtest/card_figures.hpp"

namespace deckle {

/// A figure as it came out.
struct Finding {
  Figure figure;
  /// One for each label of a list or a map; otherwise just one.
  std::vector<Estimate> estimates;
};

/// How one game went.
struct GameRow {
  /// From 0, as are the seats.
  std::size_t number = 0;
  std::vector<std::size_t> winners;
  std::vector<Bot> bots;
  /// In the order of all the figures' estimates, as far as the game has any.
  std::vector<std::optional<double>> declared;
  std::vector<Observed> records;
};

struct Findings {
  /// Those that the games recorded, those that they declare, and `wins_by_bot` if the bots differ.
  std::vector<Finding> figures;
  /// If the game tells of them.
  std::optional<CardFindings> cards{};
  /// If they were asked for.
  std::vector<GameRow> rows{};
};

/// A list of `{cards, reason}`.
Value unmeasured_of(const CardFindings& findings);

/// The number, and `[low, high]`; or nothing.
Value value_of(const Estimate& estimate);
Value interval_of(const Estimate& estimate);

/// Each figure under its name, then `intervals` in the same shape, with `[low, high]` for each number.
Map to_map(const Findings& findings);

}  // namespace deckle
