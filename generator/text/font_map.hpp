#pragma once

#include <pango/pango.h>

#include "core/handle.hpp"
#include "text/fonts.hpp"

namespace deckle {

void release_font_map(PangoFontMap* map);

/// How Pango sees some Fonts. It serves one thread at a time.
using FontMap = Handle<PangoFontMap, release_font_map>;

FontMap make_font_map(const Fonts& fonts);

}  // namespace deckle
