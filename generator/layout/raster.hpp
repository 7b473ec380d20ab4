#pragma once

#include <cstdint>
#include <span>

#include "layout/art.hpp"

namespace deckle {

/// Fills in the extent and orientation of a PNG or JPEG, or throws an Error that says what is wrong with it.
void inspect_raster(Art& art);

/// Decodes into `pixels`, which has one premultiplied 0xAARRGGBB for each stored pixel.
void decode_raster(const Art& art, std::span<std::uint32_t> pixels);

}  // namespace deckle
