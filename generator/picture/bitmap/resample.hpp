#pragma once

#include "picture/pixels.hpp"

namespace deckle {

/// The part of `source` in `window`, as `size` pixels. Each of a pixel's four bytes is filtered by itself, with
/// Catmull-Rom's cubic, so it may overshoot its neighbours a little.
Pixels resampled(const Pixels& source, const PixelBox& window, PixelSize size);

/// Likewise, but far sooner: it takes the nearest pixel, and mixes nothing.
Pixels sampled(const Pixels& source, const PixelBox& window, PixelSize size);

}  // namespace deckle
