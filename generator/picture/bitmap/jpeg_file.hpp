#pragma once

#include "picture/bitmap/decoding.hpp"
#include "picture/bitmap/mask.hpp"

namespace deckle {

BitmapHeader read_jpeg_header(std::string_view bytes);
/// Decodes little more than `crop`, and shrinks it as far as it can without going under `wanted`.
DecodedBitmap decode_jpeg(std::string_view bytes, const PixelBox& crop, PixelSize wanted);

/// The pixels under `mask`, whose corner is at `corner`, in a new file that holds nothing else: no metadata, and
/// nothing that the mask hides. Only blocks that its edge runs through are compressed again. Nothing if no block starts
/// there.
std::optional<std::string> cropped_jpeg(std::string_view bytes, Point corner, const PixelMask& mask);
/// All of an undamaged file's picture as it is, without its metadata. Nothing if a viewer would need any of that, or
/// might not know its kind.
std::optional<std::string> bare_jpeg(std::string_view bytes);
/// Ignores alpha. `coarse_color` stores colour at half the resolution of lightness.
std::string encode_jpeg(const Pixels& pixels, bool coarse_color, int quality = 90);

}  // namespace deckle
