#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace deckle {

struct PngImage {
  /// Premultiplied 0xAARRGGBB, row by row.
  std::span<const std::uint32_t> pixels;
  std::size_t width = 0;
  bool opaque = true;
  double dpi = 0;
};

/// A PNG file, made many times faster than Cairo would.
std::string encode_png(const PngImage& image);

}  // namespace deckle
