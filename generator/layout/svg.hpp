#pragma once

#include "layout/art.hpp"

using cairo_t = struct _cairo;

namespace deckle {

/// Fills in an SVG's extent, or throws an Error that says what is wrong with it.
void inspect_svg(Art& art);

/// Draws an SVG in its own units. It can load nothing from outside its own bytes.
void draw_svg(const Art& art, cairo_t* context);

}  // namespace deckle
