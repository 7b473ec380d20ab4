#pragma once

#include "render/painter.hpp"
#include "render/png/pixel_art.hpp"

namespace deckle {

/// A Painter for pixels, with the art that it keeps. One per thread.
class PixelPainter {
 public:
  /// Paints a Sheet, a Scene or some items.
  template <typename Drawing>
  void paint(cairo_t* context, const Drawing& drawing, const Pictures& pictures) {
    art_.use(pictures);
    painter_.paint(context, drawing);
  }

 private:
  PixelArt art_;
  Painter painter_{art_};
};

}  // namespace deckle
