#pragma once

#include "project/rating.hpp"

namespace deckle {

inline constexpr std::size_t most_candidates = 10'000;

/// A param, and the values to try for it.
struct Variation {
  std::string param;
  List values;
};

/// Reads `name=14..22`, `name=a,b` or `name=[a, b]`. Lists may hold ranges, lists and maps.
Variation parse_variation(std::string_view assignment);
/// Reads seeds in the same forms.
std::vector<std::int64_t> parse_seeds(std::string_view text);

/// Every seed is tried with every combination of the variations.
struct Search {
  Request request;
  Trial trial;
  /// None means the seed that the request gives.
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
  Map params{};
  /// Once confirmed, a rung holds only if it held both times, and the figures are those of the fresh games.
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
};

/// Draws each candidate as if there were no lock. Throws if the deck cannot be read, or the search is at fault.
SearchResult run_search(const Search& search, Files& files, const Progress& progress = {});

}  // namespace deckle
