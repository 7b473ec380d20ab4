#pragma once

#include "scaffold/plan.hpp"

namespace deckle {

/// Dark enough for white text, and far apart for the colour-blind.
inline constexpr std::array<std::string_view, 8> palette{"#0f6fa8", "#b8480b", "#0b7f5f", "#9c4a82",
                                                         "#8a6a00", "#3d4a9e", "#6b4a32", "#4b5560"};

/// A colour for each word, and no two alike: the one that a word such as "red" or "spades" calls for, or else the next
/// of the palette, and after that others.
Names colors_for(const Names& words);

/// The words that the columns that print have in [brackets] or between :colons:.
Names icon_marks(const DeckPlan& plan);

/// What the columns that print name in {braces}.
Names icon_names(const DeckPlan& plan);

/// An icon that is called after a shape that Deckle has gets it; any other gets a disc with its first letters.
std::string icon_svg(const std::string& name, const Names& all, std::string_view color);

}  // namespace deckle
