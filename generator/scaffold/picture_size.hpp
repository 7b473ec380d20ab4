#pragma once

#include <optional>
#include <string>

#include "core/geometry.hpp"

/// How large a finished picture of a card is meant to print.
namespace deckle {

struct PictureMeasure {
  /// Upright. An SVG has its own units.
  Size pixels;
  /// 0 unless the file states one that is not just a screen's.
  double dpi = 0;
  bool is_vector = false;
};

/// Throws an Error with no place if the bytes are no picture.
PictureMeasure measure_picture(const std::string& bytes);

struct PictureFit {
  /// Of the card.
  Size size;
  /// What the picture has beyond that.
  double bleed = 0;
  /// Its proportions are too unlike the card's to fill it.
  bool leaves_border = false;

  bool operator==(const PictureFit&) const = default;
};

/// By its resolution; or else by the usual resolutions, and last by its proportions. The usual sizes and bleeds go
/// first.
PictureFit guess_fit(const PictureMeasure& picture);

/// On a card of that size, which lies as the picture does.
PictureFit fit_to(const PictureMeasure& picture, Size size);

}  // namespace deckle
