#pragma once

#include "picture/svg/tree.hpp"

namespace deckle {

/// The `svg` element of a file, with its entities expanded and no style yet. Throws if it is not well-formed.
SvgNode read_svg(std::string_view bytes);

}  // namespace deckle
