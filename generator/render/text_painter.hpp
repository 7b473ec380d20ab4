#pragma once

#include <map>

#include "render/cairo_handles.hpp"
#include "scene/text.hpp"

namespace deckle {

/// Paints text, keeping each font from one use to the next. One per thread.
class TextPainter {
 public:
  /// Once for each page or picture.
  static void prepare(cairo_t* context);
  /// The context's unit is the em. It may change the context's state.
  void paint(cairo_t* context, const Text& text);

 private:
  void select_font(cairo_t* context, const FontFace& font);

  std::map<std::tuple<std::string, int, std::string>, Handle<cairo_font_face_t, cairo_font_face_destroy>, std::less<>>
      fonts_;
};

}  // namespace deckle
