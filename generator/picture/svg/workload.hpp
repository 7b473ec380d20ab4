#pragma once

#include "picture/svg/tree.hpp"

namespace deckle {

/// Throws for elements that multiply past the limit, and for noise that is too fine. librsvg would take minutes over
/// them, and cannot be interrupted. `tree` is as it was read.
void check_workload(const SvgTree& tree);

}  // namespace deckle
