#pragma once

#include <map>
#include <optional>

#include "picture/cairo_handles.hpp"
#include "text/glyph_shapes.hpp"
#include "text/open_font.hpp"

namespace deckle {

/// Paints text, keeping each font from one use to the next. One per thread.
class TextPainter {
 public:
  /// Once for each page or picture. It turns hinting off, which would make text depend on the resolution.
  static void prepare(cairo_t* context);
  /// The context's unit is the em. It may change the context's state.
  void paint(cairo_t* context, const Text& text);

 private:
  struct Font {
    std::optional<OpenFont> file;
    Handle<cairo_font_face_t, cairo_font_face_destroy> face;
    /// Only where Cairo cannot be left to read the file. `face` owns them.
    GlyphShapes* shapes = nullptr;
    std::map<unsigned, Surface> bitmaps{};
  };

  Font& select_font(cairo_t* context, const GlyphRun& run);
  void paint_outline(cairo_t* context, const Text& text);
  static void paint_colors(cairo_t* context, const GlyphRun& run, const Color& color, Font& font);

  std::map<FontFace, Font> fonts_;
};

}  // namespace deckle
