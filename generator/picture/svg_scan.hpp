#pragma once

#include "core/diagnostic.hpp"
#include "picture/embedded_picture.hpp"

namespace deckle {

/// What must be known of an SVG before librsvg gets it.
struct SvgContents {
  bool has_text = false;
  /// Those of embedded SVGs too.
  std::vector<EmbeddedPicture> pictures;
};

/// Throws for a link to another file, which librsvg would leave out without a word, and for elements that multiply past
/// the limit, which it would take minutes over.
SvgContents scan_svg(std::string_view bytes);

Error invalid_svg(std::string_view reason);

}  // namespace deckle
