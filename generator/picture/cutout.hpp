#pragma once

#include "core/hash.hpp"
#include "picture/pixels.hpp"

namespace deckle {

/// Some of a picture, as pixels.
struct Cutout {
  Picture picture;
  /// Of an SVG, one of its parts; otherwise all that lies in the area.
  std::optional<std::size_t> part;
  /// In the art's own units.
  Box area;
  PixelSize size;

  /// Equal for cutouts with the same pixels.
  [[nodiscard]] Hash key() const;
};

/// The part of a PNG or JPEG around `shown`, with `density` pixels for each of its own, and never more than it has.
Cutout cut_out(const Picture& picture, const Box& shown, Size density);

}  // namespace deckle
