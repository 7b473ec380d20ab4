#pragma once

#include "platform/parallel.hpp"
#include "playtest/plan.hpp"
#include "playtest/simulator.hpp"
#include "project/project.hpp"

namespace deckle {

/// A project's game, ready to play with the selected cards. It must not outlive the project.
class Playtest {
 public:
  /// Throws if the deck names no game, or one that cannot be played with these cards.
  Playtest(const Project& project, const PlaytestOptions& options);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] std::vector<Finding> play(const Progress& progress = {}) const;
  /// The table at the end of the first game.
  [[nodiscard]] Placements final_table() const;
  /// As `simulate` gives them.
  [[nodiscard]] Value to_value(const std::vector<Finding>& findings) const;

 private:
  const Project& project_;
  Plan plan_;
  std::unique_ptr<Game> game_;
};

/// Plays the selected cards on all cores, and gives the JSON that `simulate` prints and checks read as `sim`: `game`,
/// `games`, `players`, `bot`, `rules`, `sets` and `seed`; each figure under its name; and under `intervals`, the same
/// names and shapes with `[low, high]` for each number. Throws if the deck names no game, or one that cannot be played.
Value simulate(const Project& project, const PlaytestOptions& options = {}, const Progress& progress = {});

}  // namespace deckle
