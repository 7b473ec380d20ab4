#pragma once

#include "scaffold/plan.hpp"

namespace deckle {

/// Guesses what each column is for, by its heading and its cells. One that has a role already keeps it.
void guess_roles(GroupPlan& group);

/// Whether the heading is a usual one for the role.
bool is_heading_for(Role role, const Column& column);

}  // namespace deckle
