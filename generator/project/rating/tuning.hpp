#pragma once

#include "project/rating/edited_deck.hpp"
#include "project/rating/rating.hpp"

namespace deckle {

struct Tuning {
  /// In the deck's order. A card's copies all have the same.
  FieldEdits edits{};
  /// From games that the search did not use. Their cards are the project's own. Without edits, the two are the same.
  CardFindings before{};
  CardFindings after{};
  std::size_t games = 0;
  /// Before and after. They are empty if no card stands out.
  std::pair<Rating, Rating> ratings{};

  /// One sentence on what came of it.
  [[nodiscard]] std::string summary() const;
  /// The JSON that `tune` prints.
  [[nodiscard]] Value to_value() const;
};

/// Takes the cards that stand out one by one, the worst first, and gives each the smallest edit that the deck's `tune:`
/// allows which brings it nearest to the others and loses no star. Then drops the edits that fresh games do not
/// confirm.
Tuning tune(const Project& project, const PlaytestOptions& options, const Progress& progress = {});

}  // namespace deckle
