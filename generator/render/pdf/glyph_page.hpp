#pragma once

#include <vector>

#include "render/sheets/sheet.hpp"

namespace deckle {

/// A page that holds every glyph of the sheets, all in one spot. Cairo numbers a font's glyphs as it meets them, so
/// PDFs that start with this page embed identical fonts, whichever of the sheets follow.
Sheet glyph_page(const std::vector<Sheet>& sheets);

}  // namespace deckle
