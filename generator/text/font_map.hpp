#pragma once

#include <pango/pango.h>

#include "core/handle.hpp"
#include "text/fonts.hpp"

namespace deckle {

/// How Pango sees some Fonts. It serves one thread at a time. Pango's own threads may hold it for longer, so nothing
/// may clear its caches, as a change of its configuration would.
using FontMap = Handle<PangoFontMap, g_object_unref>;

FontMap make_font_map(const Fonts& fonts);

}  // namespace deckle
