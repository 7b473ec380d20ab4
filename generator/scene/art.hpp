#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "core/geometry.hpp"

namespace deckle {

/// What is known of a picture file that was found sound. Its contents stay with the Pictures that loaded it.
struct Art {
  enum class Format { svg, png, jpeg };

  std::filesystem::path path;
  Format format = Format::svg;
  /// The picture in its own units: stored pixels, or an SVG's user units.
  Box extent{};
  /// Turns a photo the way its EXIF data says.
  Transform upright{};
  /// An SVG that is drawn with a stylesheet.
  bool is_restyled = false;
  /// A JPEG that PDF viewers show correctly as it is, or an SVG that Cairo keeps as pure vectors.
  bool embeds_plainly = true;
  /// Equal for art that looks the same.
  std::uint64_t digest = 0;

  [[nodiscard]] Box upright_extent() const { return upright.bounds(extent); }
};

using ArtPtr = std::shared_ptr<const Art>;

}  // namespace deckle
