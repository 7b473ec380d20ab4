#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "core/color.hpp"
#include "core/geometry.hpp"
#include "core/path_text.hpp"
#include "core/warning.hpp"

namespace deckle {

/// What is known of a picture file that can be drawn. Its contents stay with the Pictures that loaded it.
struct Art {
  /// A patch is no file: it is what a PDF for a press has in place of transparency.
  enum class Format { svg, png, jpeg, webp, patch };

  /// A way in which it will not print as its maker meant.
  struct Flaw {
    Warning name;
    /// Goes on from "the image 'a.svg' ".
    std::string message;
    std::string hint;
  };

  std::filesystem::path path;
  /// The id of the one element that is shown of an SVG; may be empty.
  std::string element{};
  Format format = Format::svg;
  /// The picture in its own units: stored pixels, or an SVG's user units.
  Box extent{};
  /// Turns a photo the way its EXIF data says.
  Transform upright{};
  /// Its layer names a stylesheet, which changes only an SVG.
  bool is_restyled = false;
  /// For an SVG that holds bitmaps: the size of the coarsest pixels in it, in its own units.
  std::optional<double> coarsest_pixel{};
  std::vector<Flaw> flaws{};
  /// Equal for art that looks the same.
  std::uint64_t digest = 0;
  /// For an SVG with text: a hash of the fonts that the deck ships, if it has any.
  std::optional<std::uint64_t> fonts_digest{};

  [[nodiscard]] Box upright_extent() const { return upright.bounds(extent); }
  /// As a template writes it.
  [[nodiscard]] std::string name() const { return element.empty() ? path_text(path) : path_text(path) + "#" + element; }
};

using ArtPtr = std::shared_ptr<const Art>;

/// Paints a picture in one colour.
struct Tint {
  /// What gets the colour: all that is opaque, or only as far as it is light, or dark.
  enum class By { opacity, lightness, darkness };

  Color color;
  By by = By::opacity;

  /// What becomes of one of the picture's own colours.
  [[nodiscard]] Color of(const Color& own) const {
    const double lightness = 0.2126 * own.red + 0.7152 * own.green + 0.0722 * own.blue;
    const double share = by == By::opacity ? 1 : by == By::lightness ? lightness : 1 - lightness;
    return {color.red, color.green, color.blue, color.alpha * own.alpha * share};
  }
};

/// Its item's transform takes the art's own units to the card.
struct Picture {
  ArtPtr art;
  std::optional<Tint> tint{};
  /// How it continues another use of the same picture into the bleed, if it does.
  enum class Edge : std::uint8_t { none, mirrored, stretched } edge = Edge::none;

  /// How far such an edge reaches under the picture that it continues, in millimetres, so that no seam shows.
  static constexpr double edge_overlap = 0.1;
};

}  // namespace deckle
