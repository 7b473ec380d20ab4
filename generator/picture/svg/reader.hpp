#pragma once

#include "picture/svg/bulk.hpp"

namespace deckle {

/// The `svg` element of a file, with its entities expanded and no style yet. Throws if it is not well-formed, or
/// takes `bulk` past a limit.
SvgNode read_svg(std::string_view bytes, SvgBulk& bulk);

}  // namespace deckle
