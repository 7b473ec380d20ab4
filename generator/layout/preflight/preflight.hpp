#pragma once

#include "core/diagnostic.hpp"
#include "layout/assets.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// Warns of what would print badly: tiny text, text that is near the cut, faint or covered, coarse pictures,
/// and backgrounds that stop at the trim. What cannot be drawn at all is an error long before this.
/// `shop_margin` takes the place of the safe zone's own, and is kept to the letter.
void preflight(const Scene& scene, Assets& assets, std::optional<double> shop_margin, Diagnostics& problems);

}  // namespace deckle
