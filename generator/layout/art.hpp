#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "core/geometry.hpp"
#include "core/source.hpp"
#include "layout/svg.hpp"
#include "layout/swatch.hpp"

namespace deckle {

/// A picture file that has been read and found sound. Immutable, so threads share it.
struct Art {
  enum class Format { svg, png, jpeg };

  std::filesystem::path path;
  Format format = Format::svg;
  std::string bytes;
  /// CSS that an SVG is drawn with; may be empty.
  std::string stylesheet;
  /// The picture in its own units: stored pixels, or an SVG's user units.
  Box extent;
  /// Turns a photo the way its EXIF data says.
  Transform upright;
  /// A JPEG that PDF viewers show correctly as it is, or an SVG that Cairo keeps as pure vectors.
  bool embeds_plainly = true;
  /// Equal for art that looks the same.
  std::uint64_t digest = 0;
  std::unique_ptr<SvgDocuments> svg = std::make_unique<SvgDocuments>();
  std::unique_ptr<Swatch> swatch = std::make_unique<Swatch>();

  [[nodiscard]] Box upright_extent() const { return upright.bounds(extent); }
};

using ArtPtr = std::shared_ptr<const Art>;

/// Recognises the format by content, and checks that the whole picture can be drawn. Errors are at `asked_at`.
ArtPtr load_art(std::filesystem::path path, std::string bytes, std::string stylesheet, const Location& asked_at);

}  // namespace deckle
