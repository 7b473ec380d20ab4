#pragma once

#include "core/diagnostic.hpp"
#include "layout/assets.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// Warns of what would print badly: tiny text, text that is near the cut, faint or covered, coarse pictures,
/// and backgrounds that stop at the trim. What cannot be drawn at all is an error long before this.
void preflight(const Scene& scene, Assets& assets, Diagnostics& problems);

}  // namespace deckle
