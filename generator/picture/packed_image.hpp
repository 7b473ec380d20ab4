#pragma once

#include "picture/pixels.hpp"

namespace deckle {

/// Pixels, compressed in a way that a PDF can hold as it is.
struct PackedImage {
  PixelSize size;
  /// 1 for gray, 3 for sRGB, 4 for inks.
  int channels = 3;
  /// Otherwise it is a zlib stream of rows, each with a PNG filter.
  bool is_jpeg = false;
  std::string color{};
  /// A zlib stream of such rows; empty if it is opaque. With inks it is a stencil: unfiltered rows of bits, which are 0
  /// where the image shows.
  std::string alpha{};
  /// If there is one, it has four bytes for each mix of inks, and a pixel is one byte that picks among them.
  std::string palette{};

  /// For the cache.
  [[nodiscard]] std::string to_bytes() const;
  static PackedImage from_bytes(std::string_view bytes);
};

/// As JPEG if it is photographic, may lose something, and at `dpi` prints too fine for that to show.
PackedImage pack(Pixels pixels, double dpi, bool lossless);

/// Never as JPEG, which would add ink to the darkest places. With a `stencil` of the same size, it shows only where
/// that is not wholly transparent. What `is_drawn` from vectors is paletted() where it can be.
PackedImage pack_inks(const Pixels& inks, const Pixels* stencil = nullptr, bool is_drawn = false);

}  // namespace deckle
