#pragma once

#include "project/rating/rating.hpp"

/// How ratings are shown.
namespace deckle {

std::string verdict_text(const StarCheck& starred);

/// The numbers behind a check.
std::string figures_text(const Map& figures, const std::vector<Measure>& measures);

/// "★★★☆☆".
std::string star_row(const Rating& rating);

/// A figure to three digits or so; a list or a map with spaces between its items.
std::string figure_text(const Value& figure);

/// The message with its place, and the first cards that it concerns.
std::string one_line(const Diagnostic& problem);

/// The stars, every starred check, the first that fails, and why any is not rated.
/// Nothing if the deck has no starred check.
void print_ladder(const Rating& rating);

/// The numbers that the checks without a star compare.
void print_required_figures(const Project& project);

}  // namespace deckle
