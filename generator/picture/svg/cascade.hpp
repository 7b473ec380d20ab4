#pragma once

#include "picture/svg/omissions.hpp"
#include "picture/svg/tree.hpp"

namespace deckle {

/// Gives each element its style: from `stylesheet`, then the file's own sheets, then its `style` attribute. After that,
/// an element looks the same without its siblings.
void apply_css(SvgNode& root, std::string_view stylesheet, Omissions& omissions);

}  // namespace deckle
