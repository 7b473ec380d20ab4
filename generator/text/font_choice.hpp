#pragma once

#include <pango/pango.h>

#include "core/handle.hpp"
#include "scene/scene.hpp"
#include "text/fonts.hpp"
#include "text/glyph_shapes.hpp"
#include "text/markup.hpp"

namespace deckle {

/// A font that Pango has settled on for some text.
struct LoadedFont {
  explicit LoadedFont(PangoFont* font);

  Handle<PangoFont, g_object_unref> keep_alive;
  std::shared_ptr<const FontFace> face;
  /// Only for a colour font.
  std::unique_ptr<GlyphShapes> color_shapes;
  /// Of a font that the deck ships. A variable one is in its default style, which no version of FreeType works out
  /// otherwise.
  std::unique_ptr<GlyphShapes> shipped_shapes;
  /// In the ems of the text.
  double size = 1;
  Names families;
  /// What the file itself is, before any faked bold or slant.
  int weight = PANGO_WEIGHT_NORMAL;
  bool italic = false;
  bool has_normal_width = true;
};

/// What a template's `font:` asks for. Pango replaces what it cannot find without a word; this notices.
class FontChoice {
 public:
  /// Throws for a family that is not installed, unless `allow_fallback`.
  FontChoice(const std::string& written, const Fonts& fonts, bool allow_fallback, const Location& where);

  [[nodiscard]] PangoFontDescription* description() const { return description_.get(); }
  /// What bold text changes in that: it is at least bold, also where '@' sets the weight.
  [[nodiscard]] const PangoFontDescription* bolder() const { return bolder_.get(); }
  [[nodiscard]] const Names& families() const { return families_; }
  /// Whether any family after the first is a colour font.
  [[nodiscard]] bool has_color_fallback() const { return has_color_fallback_; }
  [[nodiscard]] bool names(const LoadedFont& font) const;
  /// Throws unless `font` really has the weight, slant and width that were asked for.
  void check_style(const LoadedFont& font, const Span& span, const Location& where) const;
  [[nodiscard]] Error missing_glyph(char32_t character, const LoadedFont* found_in, const Location& where) const;

 private:
  Handle<PangoFontDescription, pango_font_description_free> description_;
  Handle<PangoFontDescription, pango_font_description_free> bolder_{pango_font_description_new()};
  Names families_;
  /// What was written after the families, such as " Bold".
  std::string style_;
  bool has_color_fallback_ = false;
};

}  // namespace deckle
