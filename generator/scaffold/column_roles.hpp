#pragma once

#include "scaffold/plan.hpp"

namespace deckle {

/// Gives their roles to the columns that the user names. Throws for a name that no group has.
void place_columns(DeckPlan& plan, const Located<std::vector<PartChoice>>& choices);

/// Guesses what each other column is for, by its heading and its cells, and leaves out the rows that then have no
/// title, text or picture.
void guess_roles(GroupPlan& group);

/// Whether nearly all its cells are empty or modest counts, such as "3" or "x3".
bool could_be_copies(const Column& column);

/// Whether the heading is a usual one for the role.
bool is_heading_for(Role role, const Column& column);

}  // namespace deckle
