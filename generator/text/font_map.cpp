#include "text/font_map.hpp"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include <map>

#include "text/open_font.hpp"

namespace deckle {
namespace {

using OpenFonts = std::map<std::pair<std::string, int>, OpenFont>;

/// Pango asks for a decoder as it makes each font, which is its only word before Cairo reads the file.
PangoFcDecoder* keep_open(FcPattern* pattern, void* open_fonts) {
  int index = 0;
  FcPatternGetInteger(pattern, FC_INDEX, 0, &index);
  for (const std::string& file : strings_of(pattern, FC_FILE))
    static_cast<OpenFonts*>(open_fonts)->try_emplace({file, index}, file, index);
  return nullptr;
}

}  // namespace

FontMap make_font_map(const Fonts& fonts) {
  FontMap map(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map.get()), fonts.config());
  // An older Pango never lets go of the configuration, and each reading of a deck brings a new one.
  if (pango_version() < PANGO_VERSION_ENCODE(1, 53, 0)) {
    g_object_set_data_full(G_OBJECT(map.get()), "deckle-config", fonts.config(),
                           [](void* config) { FcConfigDestroy(static_cast<FcConfig*>(config)); });
  }
  pango_fc_font_map_add_decoder_find_func(PANGO_FC_FONT_MAP(map.get()), keep_open, new OpenFonts,
                                          [](void* owned) { delete static_cast<OpenFonts*>(owned); });
  return map;
}

}  // namespace deckle
