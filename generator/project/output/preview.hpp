#pragma once

#include "project/pipeline.hpp"
#include "render/png/png.hpp"

namespace deckle {

struct PreviewOptions {
  /// Puts the faces on a contact sheet, with captions. Otherwise the picture is the first face alone.
  bool is_contact_sheet = false;
  /// Shows the bleed, and the trim and safe lines.
  bool guides = false;
  std::optional<Located<double>> dpi{};
};

struct Preview {
  std::string png;
  PixelSize pixels;
  std::size_t faces = 0;
};

/// Draws whichever side was laid out.
Preview draw_preview(const LaidOutDeck& laid_out, const PreviewOptions& options);

}  // namespace deckle
