#pragma once

#include "core/hash.hpp"
#include "core/path.hpp"
#include "picture/bitmap/mask.hpp"

namespace deckle {

/// The clips on a picture in one of its places, in the art's own units. What lies within all of them shows.
using Clips = std::vector<Path>;

/// Some of a picture, as pixels.
struct Cutout {
  Picture picture;
  /// Of an SVG, one of its parts; otherwise all that lies in the area.
  std::optional<std::size_t> part;
  /// In the art's own units.
  Box area;
  PixelSize size;
  /// If there are any, a pixel that none of them shows is cropped off.
  std::vector<Clips> views{};

  /// Equal for cutouts with the same pixels.
  [[nodiscard]] Hash key() const;
  /// A pixel shows if any of it does.
  [[nodiscard]] PixelMask mask() const;
  /// Paints over what is cropped off of its pixels.
  void crop(const Pixels& pixels) const;
  /// Whether it is a JPEG's own pixels, and enough of them to be worth reading all its blocks for, which then need not
  /// be compressed a second time.
  [[nodiscard]] bool keeps_jpeg() const;
};

/// The part of a PNG or JPEG around `shown`, with `density` pixels for each of its own, and never more than it has.
Cutout cut_out(const Picture& picture, const Box& shown, Size density);

}  // namespace deckle
