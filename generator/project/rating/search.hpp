#pragma once

#include "project/rating/rating.hpp"

namespace deckle {

inline constexpr std::size_t most_candidates = 10'000;

/// The values to try for one param; at least one.
using Variation = std::vector<ParamOverride>;

Error too_many_candidates(const Location& where);

/// Every seed is tried with every combination of the variations.
struct Search {
  DeckOptions deck;
  PlaytestOptions playtest;
  /// None means the seed that `deck` gives.
  std::vector<std::int64_t> seeds{};
  std::vector<Variation> variations{};
  /// How many of the best to give.
  std::size_t top = 5;
};

struct Candidate {
  /// Its place in the order tried.
  std::size_t index = 0;
  std::int64_t seed = 0;
  /// The varied params.
  std::vector<ParamOverride> params{};
  /// Once confirmed, a check holds only if it held both times, and the figures are those of the fresh games.
  Rating rating{};
  /// Before the fresh games.
  std::size_t first_stars = 0;
};

/// The candidates that failed to generate, or failed a required check, at one place in the deck.
struct Rejection {
  Candidate first;
  Diagnostic problem;
  std::size_t count = 0;
};

struct SearchResult {
  std::size_t tried = 0;
  /// Confirmed. Ordered by stars, then by the number of starred checks that hold, then as tried.
  std::vector<Candidate> best;
  std::vector<Rejection> rejections;
  /// Left untried, because all before them failed alike on every seed.
  std::size_t skipped = 0;
};

/// Draws each candidate as if there were no lock. Throws if the deck cannot be read, or the search is at fault.
SearchResult run_search(const Search& search, Files& files, const Progress& progress = {});

}  // namespace deckle
