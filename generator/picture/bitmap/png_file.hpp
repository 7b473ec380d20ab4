#pragma once

#include "picture/bitmap/decoding.hpp"

namespace deckle {

/// Also verifies that the file is whole.
BitmapHeader read_png_header(std::string_view bytes);
DecodedBitmap decode_png(std::string_view bytes, const PixelBox& crop);

/// With all 16 bits, and gives sRGB.
DecodedBitmap decode_deep_png(std::string_view bytes, const PixelBox& crop, const ColorSpace& colors);

}  // namespace deckle
