#pragma once

#include "layout/assets.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// Warns of too few pixels, of a tint that hides the picture, and of the flaws in its file.
void check_picture(const Item& item, const Picture& picture, Assets& assets, Diagnostics& problems);

}  // namespace deckle
