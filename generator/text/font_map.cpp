#include "text/font_map.hpp"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

namespace deckle {

void release_font_map(PangoFontMap* map) {
  // Pango 1.50 never lets go of a font map's configuration, and each reading of a deck brings a new one.
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), nullptr);
  g_object_unref(map);
}

FontMap make_font_map(const Fonts& fonts) {
  FontMap map(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map.get()), fonts.config());
  return map;
}

}  // namespace deckle
