#pragma once

#include <string_view>

#include "core/geometry.hpp"

namespace deckle {

/// All that Deckle wants of a photo's metadata.
struct Exif {
  Transform upright{};
  /// Cameras say so here, and embed no profile.
  bool is_adobe_rgb = false;
  /// 0 if it does not say.
  double dpi = 0;
};

Exif read_exif(std::string_view tiff);

}  // namespace deckle
