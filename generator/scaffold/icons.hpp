#pragma once

#include "scaffold/plan.hpp"

namespace deckle {

/// Dark enough for white text, and far apart for the colour-blind.
inline constexpr std::array<std::string_view, 8> palette{"#0f6fa8", "#b8480b", "#0b7f5f", "#9c4a82",
                                                         "#8a6a00", "#3d4a9e", "#6b4a32", "#4b5560"};

/// The colour that a word such as "red" or "spades" calls for, or else the palette's of this number.
std::string_view color_for(std::string_view word, std::size_t number);

/// What the columns that print name in {braces}.
Names icon_names(const DeckPlan& plan);

/// An icon that is called after a shape that Deckle has gets it; any other gets a disc with its first letters.
std::string icon_svg(const std::string& name, std::size_t number);

}  // namespace deckle
