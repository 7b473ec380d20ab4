#pragma once

#include "picture/pixels.hpp"

namespace deckle {

/// Pixels, compressed in a way that a PDF can hold as it is.
struct PackedImage {
  PixelSize size;
  /// 1 for gray, 3 for sRGB.
  int channels = 3;
  /// Otherwise it is a zlib stream of rows, each with a PNG filter.
  bool is_jpeg = false;
  std::string color{};
  /// A zlib stream of such rows; empty if it is opaque.
  std::string alpha{};

  /// For the cache.
  [[nodiscard]] std::string to_bytes() const;
  static PackedImage from_bytes(std::string_view bytes);
};

/// As JPEG if it is photographic, may lose something, and at `dpi` prints too fine for that to show.
PackedImage pack(Pixels pixels, double dpi, bool lossless);

}  // namespace deckle
