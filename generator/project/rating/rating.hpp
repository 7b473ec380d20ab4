#pragma once

#include "deck/checks.hpp"
#include "platform/disk_cache.hpp"
#include "project/rating/playtest.hpp"

namespace deckle {

/// One starred check, judged.
struct StarCheck {
  enum class Verdict : std::uint8_t { holds, fails, not_rated };

  std::size_t star = 0;
  std::string name;
  Verdict verdict = Verdict::holds;
  /// Unless it holds: the complaint, or why it could not be judged.
  Diagnostic problem{};
  /// The parts of `sim` that its expression names.
  Map figures{};
  /// The other numbers that it compares.
  std::vector<Measure> measures{};

  [[nodiscard]] bool holds() const { return verdict == Verdict::holds; }
};

struct Rating {
  /// By star, and within a star as written.
  std::vector<StarCheck> checks;
  /// How many games each simulation played; 0 if no check read `sim`, or none could be.
  std::size_t games = 0;

  /// The highest star of the ladder up to which every check holds.
  [[nodiscard]] std::size_t stars() const;
  [[nodiscard]] std::size_t most_stars() const { return checks.empty() ? 0 : checks.back().star; }
  /// The lowest check that does not hold, or null.
  [[nodiscard]] const StarCheck* obstacle() const;
};

/// Judges the starred checks on the selected cards. It simulates when a check first reads `sim`, once for each of their
/// settings. A check that cannot be judged is not rated, and nothing is thrown. Those above the `highest` star are left
/// out. With a cache, games that have been played before are not played again.
Rating rate(const Project& project, const PlaytestOptions& options = {}, const Progress& progress = {},
            std::size_t highest = SIZE_MAX, DiskCache* cache = nullptr);

}  // namespace deckle
