#pragma once

#include "picture/pictures.hpp"
#include "render/sheets/sheet.hpp"

namespace deckle {

/// A viewer smooths each layer's edge by itself, so along a line where two faces touch, the paper and the lower layers
/// show through. This lets each face run on under a later one that is opaque there, and keeps the buried layers of that
/// one back from its edge. What prints stays the same.
void close_seams(Sheet& sheet, const Pictures& pictures);

}  // namespace deckle
