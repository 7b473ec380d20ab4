#pragma once

#include "print/grid.hpp"
#include "print/page.hpp"

namespace deckle {

/// How far a part runs on under the next.
inline constexpr double part_overlap = 10;

/// One side of a piece at its true size, over the fewest sheets that lie the same way up, in reading order. The pages
/// are not numbered. Each part is cut along its left and top joins, and laid on those before it; crosses outside the
/// art, at the ends of each join, line them up. Too many parts are an Error at `size_at`.
std::vector<Page> split_pages(std::size_t card, Side side, const PrintedCut& piece, const Location& size_at,
                              const PrintSettings& settings);

/// As on a map: A1, B1, and so on.
std::string part_name(std::size_t column, std::size_t row);

}  // namespace deckle
