#pragma once

#include "picture/pictures.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// To touch is not enough.
bool overlap(const Box& a, const Box& b);

/// Whether all of a box lies within a path. In doubt, it does not.
bool encloses(Path path, const Box& box);

/// Whether nothing shows through the item anywhere in a box on the card. In doubt, something does.
bool covers(const Item& item, const Box& box, const Pictures& pictures);

}  // namespace deckle
