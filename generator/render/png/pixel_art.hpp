#pragma once

#include "render/art_painter.hpp"

namespace deckle {

/// Art for a PNG. Each picture is drawn once for each size and turn, and then copied. (Replaying a recording
/// would be slower, and Cairo 1.16 stretches one by a pixel or two when it scales it down.)
class PixelArt final : public ArtPainter {
 public:
  using ArtPainter::paint;
  void paint(cairo_t* context, const Picture& picture) override;

 private:
  [[nodiscard]] Pixels draw_sprite(const Picture& picture, const Transform& to_sprite, Size size) const;
  void draw_bitmap(cairo_t* context, const Picture& picture, const Transform& to_sprite, Size size) const;
};

}  // namespace deckle
