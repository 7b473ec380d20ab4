#pragma once

#include "input/tables/grid.hpp"

namespace deckle {

/// Removes the rows that hold nothing but unticked checkboxes, which spreadsheets fill far below the last card. In a
/// table of nothing but checkboxes they stay.
void drop_unticked_rows(Grid& grid);

/// Marks, among the rows under a header of so many headings, one of units, a total, and notes.
void mark_odd_rows(Grid& grid, std::size_t headings);

/// What makes a row odd, to follow its name: "is hidden".
std::string_view described(OddRow oddity);

}  // namespace deckle
