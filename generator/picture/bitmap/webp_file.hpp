#pragma once

#include "picture/bitmap/decoding.hpp"

namespace deckle {

/// An animation is an Error.
BitmapHeader read_webp_header(std::string_view bytes);
DecodedBitmap decode_webp(std::string_view bytes, const PixelBox& crop);

}  // namespace deckle
