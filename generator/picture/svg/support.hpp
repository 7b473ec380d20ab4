#pragma once

#include "picture/svg/omissions.hpp"
#include "picture/svg/tree.hpp"
#include "text/fonts.hpp"

namespace deckle {

/// Notes whatever the elements ask for that is not on the lists of what librsvg 2.54 draws. `fonts` may be null if
/// there is no text.
void find_omissions(const SvgTree& tree, const SvgNodes& nodes, const Fonts* fonts, Omissions& omissions);

}  // namespace deckle
