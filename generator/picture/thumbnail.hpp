#pragma once

#include "core/color.hpp"
#include "picture/svg.hpp"

namespace deckle {

/// A small square copy of a picture, to read colours from.
class Thumbnail {
 public:
  Thumbnail(const Art& art, const Svg& svg);
  Thumbnail(const Art& art, std::string_view bitmap);

  /// `point` is in the art's own units.
  [[nodiscard]] Color color_at(Point point) const;

 private:
  Box extent_;
  /// Premultiplied 0xAARRGGBB.
  std::vector<std::uint32_t> pixels_;
};

}  // namespace deckle
