#include "text/font_map.hpp"

#include <pango/pangofc-fontmap.h>

#include "support/catch.hpp"

namespace deckle {
namespace {

TEST_CASE("a font map stays whole for as long as one of Pango's threads holds it") {
  const Fonts fonts;
  FontMap map = make_font_map(fonts);
  const Handle<PangoFontMap, g_object_unref> held(PANGO_FONT_MAP(g_object_ref(map.get())));
  const guint serial = pango_font_map_get_serial(held.get());
  map.reset();
  CHECK(pango_font_map_get_serial(held.get()) == serial);
  CHECK(pango_fc_font_map_get_config(PANGO_FC_FONT_MAP(held.get())) == fonts.config());
}

}  // namespace
}  // namespace deckle
