#pragma once

#include "picture/svg/renderer.hpp"

namespace deckle {

/// Says in other words what librsvg 2.54 does not understand: `var()`, colours for a press that follow one for the
/// screen, the size of a symbol, and lists of places for characters.
void rewrite_elements(SvgTree& tree);

/// Puts `transform-origin` and `transform-box` into the transforms themselves.
void rewrite_origins(SvgTree& tree, const SvgRenderer& renderer);

/// Makes an element show in its place, though it is a symbol, or hidden, or among definitions. Throws if there is no
/// such element, or it is nothing that can be drawn.
SvgNode& reveal(SvgTree& tree, const std::string& id);

}  // namespace deckle
