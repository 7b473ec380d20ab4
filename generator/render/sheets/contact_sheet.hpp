#pragma once

#include "render/sheets/sheet.hpp"
#include "text/typesetter.hpp"

namespace deckle {

struct CaptionedFace {
  const Scene* scene;
  std::string caption;
};

/// All the faces at their true relative sizes, each over its caption, on a sheet a little wider than tall.
Sheet contact_sheet(const std::vector<CaptionedFace>& faces, double bleed, Typesetter& typesetter);

}  // namespace deckle
