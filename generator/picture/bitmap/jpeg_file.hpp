#pragma once

#include "picture/bitmap/decoding.hpp"

namespace deckle {

BitmapHeader read_jpeg_header(std::string_view bytes);
/// Decodes little more than `crop`, and shrinks it as far as it can without going under `wanted`.
DecodedBitmap decode_jpeg(std::string_view bytes, const PixelBox& crop, PixelSize wanted);

/// The very same pixels, in a new file that holds nothing else.
std::string jpeg_without_metadata(std::string_view bytes);
/// Ignores alpha. `coarse_color` stores colour at half the resolution of lightness.
std::string encode_jpeg(const Pixels& pixels, bool coarse_color);

}  // namespace deckle
