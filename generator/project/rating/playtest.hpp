#pragma once

#include "project/project.hpp"

namespace deckle {

/// A project's game, ready to play with the selected cards. It must not outlive the project.
class Playtest {
 public:
  /// Throws if the game cannot be played with these cards. A smart bot learns it here.
  Playtest(const Project& project, Plan plan, const Progress& progress = {});

  [[nodiscard]] const Plan& plan() const { return plan_; }
  /// On all cores.
  [[nodiscard]] Findings play(const Extras& extras, const Progress& progress = {}) const;
  /// Plays the first game, and gives the table at its end.
  [[nodiscard]] Placements watch(const Log& log = {}) const;
  /// The JSON that `simulate` prints and checks read as `sim`: the settings, and then the findings.
  [[nodiscard]] Value to_value(const Findings& findings) const;
  /// The findings' rows.
  [[nodiscard]] std::string to_csv(const Findings& findings) const;

 private:
  const Project& project_;
  Plan plan_;
  std::unique_ptr<Game> game_;
};

}  // namespace deckle
